import { callerWithToken } from '../../platform/http/caller.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings } from '../association/queries.ts';
import { decide, whatsAppUrl } from '../notices/decide.ts';
import { changePassword, makeResetLink, resetMail, resetPassword } from './change-password.ts';
import { confirmEmail, mailConfirmationLink } from './confirm-email.ts';
import { correctAccount } from './correct-account.ts';
import { invitationMail } from './invitation-mail.ts';
import { markDevice } from './known-devices.ts';
import { checkLogIn, reauthenticate } from './log-in.ts';
import { createLink } from './one-time-links.ts';
import { hashNewPassword } from './passwords.ts';
import { presentSession } from './presenters.ts';
import { findAccountBy, findUnjoined, readAccount, readAccountOfLink } from './queries.ts';
import { endSessionOf, forgetSignIn, noteSeen, signIn } from './sessions.ts';

export function accountsRoutes(route: Route, services: Services): void {
  const { db, write, config, throttle } = services;

  route('POST /api/session', async ({ body, request, reply }) => {
    const token = await signIn(services, reply, await checkLogIn(services, request, body), body.remember);
    request.caller = (await callerWithToken(db, token)) ?? notFound();
    return presentSession(db, request.caller);
  });

  route('GET /api/session', async ({ caller }) => {
    await noteSeen(services, caller);
    return presentSession(db, caller);
  });

  route('DELETE /api/session', async ({ request, reply }) => {
    await write((tx) => endSessionOf(tx, config, request));
    forgetSignIn(config, reply);
  });

  route('PUT /api/account/language', ({ caller, body }) =>
    write(async (tx) => {
      await tx.db.updateTable('accounts').set(body).where('id', '=', caller.id).execute();
      tx.announce('session', caller.id);
    }),
  );

  route('PUT /api/account/password', async ({ caller, body, reply }) => {
    await reauthenticate(services, caller, body.currentPassword, 'currentPassword');
    const passwordHash = await hashNewPassword(body.password);
    await write((tx) => changePassword(tx, caller, passwordHash));
    markDevice(config, reply, passwordHash);
  });

  route('POST /api/password-resets', async ({ body, request }) => {
    if (!config.smtpUrl) throw new Problem(409, 'mailNotSet');
    await throttle.spend('linkByAddress', request.ip);
    await throttle.spend('linkMailByAccount', `reset ${body.email}`);
    await write(async (tx) => {
      const account = await findAccountBy(tx.db, 'email', body.email);
      const unjoined = account ? undefined : await findUnjoined(tx.db, body.email);
      if (account) await tx.mail(await resetMail(tx, account));
      else if (unjoined)
        await tx.mail(invitationMail(unjoined, await createLink(tx, 'invitation', unjoined.id)));
    });
  });

  route('PUT /api/password-resets', async ({ body }) => {
    // Hashing is costly, so a stranger without a link does not get that far.
    await readAccountOfLink(db, 'reset', body.token);
    const passwordHash = await hashNewPassword(body.password);
    await write((tx) => resetPassword(tx, body.token, passwordHash));
  });

  route('POST /api/email-confirmations', ({ caller }) => mailConfirmationLink(services, caller));

  route('PUT /api/email-confirmations', ({ body }) => write((tx) => confirmEmail(tx, body.token)));

  route('PATCH /api/admin/accounts/{id}', ({ caller, params, body }) =>
    decide(services, (tx) => correctAccount(tx, caller, params.id, body)),
  );

  route('POST /api/admin/accounts/{id}/reset-link', async ({ caller, params }) => {
    const message = await write(async (tx) => makeResetLink(tx, caller, await readAccount(tx.db, params.id)));

    return {
      link: config.publicUrl + message.path,
      whatsAppUrl: whatsAppUrl(message, await readSettings(db), config.publicUrl),
    };
  });
}
