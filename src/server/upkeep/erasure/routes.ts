import { reauthenticate } from '../../core/accounts/log-in.ts';
import { forgetSignIn } from '../../core/accounts/sessions.ts';
import { commitDecision } from '../../core/inbox/decision.ts';
import { readOwnProfile, readProfile } from '../../matrimony/profiles/queries.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { deleteAccount, deleteProfile, removeAccount, restartProfile } from './commands.ts';
import { personalDataOf } from './personal-data.ts';

export function erasureRoutes(route: Route, services: Services): void {
  const { write, config, throttle } = services;

  route('POST /api/account/deletion', async ({ caller, body, reply }) => {
    await reauthenticate(services, caller, body.password);
    await write((tx) => deleteAccount(tx, services, caller, caller.id));
    forgetSignIn(config, reply);
  });

  route('POST /api/account/data', async ({ caller, reply }) => {
    await throttle.spend('downloadByAccount', caller.id);
    const data = await personalDataOf(services, caller);
    await write((tx) => tx.log(caller, 'account.downloaded', caller));
    reply.header('content-disposition', `attachment; filename="aangan-${caller.username}.json"`);
    return JSON.stringify(data, null, 2);
  });

  route('DELETE /api/profiles/{id}', ({ caller, params }) =>
    write(async (tx) => deleteProfile(tx, services, caller, await readOwnProfile(tx.db, caller, params.id))),
  );

  route('DELETE /api/admin/accounts/{id}', ({ caller, params }) =>
    commitDecision(services, (tx) => removeAccount(tx, services, caller, params.id)),
  );

  route('DELETE /api/admin/profiles/{id}', ({ caller, params, query }) =>
    commitDecision(services, async (tx) =>
      deleteProfile(tx, services, caller, await readProfile(tx.db, params.id), query.only),
    ),
  );

  route('POST /api/admin/profiles/{id}/restart', ({ caller, params, body }) =>
    commitDecision(services, (tx) => restartProfile(tx, caller, params.id, body.newFee)),
  );
}
