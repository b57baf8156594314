import { deleteRows, findRow } from '../../platform/db/rows.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { rememberSignIn, renewCookie } from '../accounts/sessions.ts';
import { readPublicKey, subscribe } from './subscriptions.ts';

export function pushRoutes(route: Route, services: Services): void {
  const { db, write, config } = services;

  route('GET /api/push/subscription', async ({ caller }) => ({
    isOn: (await findRow(db, 'pushSubscriptions', { id: caller.sessionId })) !== undefined,
  }));

  route('POST /api/push/key', async () => ({ publicKey: await readPublicKey(services) }));

  route('PUT /api/push/subscription', async ({ caller, body, reply }) => {
    await write(async (tx) => {
      await subscribe(tx, caller.sessionId, body);
      // Otherwise the pushes would end with the sign-in, within twelve hours.
      await rememberSignIn(tx, caller.sessionId);
    });
    renewCookie(config, reply);
  });

  route('DELETE /api/push/subscription', ({ caller }) =>
    write((tx) => deleteRows(tx.db, 'pushSubscriptions', { id: caller.sessionId })),
  );
}
