import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { readAssociation } from '../association/queries.ts';
import { claimOwed, listOwedBy } from './claims.ts';
import { listPaymentsOf } from './own-payments.ts';
import { describeWayToPay, drawQr } from './upi.ts';

export function payingRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('GET /api/pay/owed', async ({ caller }) => ({ items: await listOwedBy(services, caller) }));
  route('GET /api/pay/payments', async ({ caller }) => ({ items: await listPaymentsOf(services, caller) }));

  route('GET /api/pay/upi', async ({ caller, query }) =>
    describeWayToPay(
      await readAssociation(db),
      { paise: query.amountPaise, note: caller.username },
      '/api/pay/qr',
    ),
  );
  route('GET /api/pay/qr', async ({ caller, query }) =>
    drawQr(services, await readAssociation(db), { paise: query.amountPaise, note: caller.username }),
  );

  route('POST /api/pay/claims', async ({ caller, body }) => {
    const payments = await write((tx) => claimOwed(tx, caller, body));
    return { ids: payments.map(({ id }) => id) };
  });
}
