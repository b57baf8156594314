import { reauthenticate } from '../../core/accounts/log-in.ts';
import { forgetSignIn } from '../../core/accounts/sessions.ts';
import { commitDecision } from '../../core/inbox/decision.ts';
import { outlastsAccount } from '../../core/people/accounts.ts';
import { readPersonOfAccount } from '../../core/people/queries.ts';
import { nameDownload } from '../../platform/http/download.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { deleteAccount, removeAccount } from './commands.ts';

export function erasureRoutes(route: Route, services: Services): void {
  const { db, write, config, throttle } = services;

  async function whatStays(accountId: string): Promise<{ staysInRegister: boolean }> {
    return { staysInRegister: await outlastsAccount(db, await readPersonOfAccount(db, accountId)) };
  }

  route('GET /api/account/deletion', ({ caller }) => whatStays(caller.id));
  route('GET /api/admin/accounts/{id}/deletion', ({ params }) => whatStays(params.id));

  route('POST /api/account/deletion', async ({ caller, body, reply }) => {
    await reauthenticate(services, caller, body.password);
    await write((tx) => deleteAccount(tx, caller, caller.id, body.eraseEntry));
    forgetSignIn(config, reply);
  });

  route('POST /api/account/data', async ({ caller, reply }) => {
    await throttle.spend('downloadByAccount', caller.id);
    const data = { madeAt: new Date().toISOString() };
    for (const feature of services.features)
      Object.assign(data, await feature.personalData?.(services, caller));
    await write((tx) => tx.log(caller, 'account.downloaded', caller));
    nameDownload(reply, `aangan-${caller.username}.json`);
    return JSON.stringify(data, null, 2);
  });

  route('DELETE /api/admin/accounts/{id}', ({ caller, params, query }) =>
    commitDecision(services, (tx) => removeAccount(tx, caller, params.id, query.eraseEntry)),
  );
}
