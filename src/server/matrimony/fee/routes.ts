import { readAssociation, readTranslator } from '../../core/association/queries.ts';
import { describeWayToPay, drawQr } from '../../core/paying/upi.ts';
import { decideOnce } from '../../core/payments/idempotency.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { claimFee } from './claims.ts';
import { differsByGender, feeFor } from './fee.ts';
import { findPayers, recordFee } from './recording.ts';

export function feeRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('GET /api/fee', async ({ caller, query: { gender } }) => {
    const association = await readAssociation(db);
    const { settings } = association;
    const transfer = { paise: feeFor(settings, gender), note: caller.username };
    return {
      ...describeWayToPay(association, transfer, '/api/fee/qr', gender ? { gender } : {}),
      byGender: differsByGender(settings)
        ? { Male: feeFor(settings, 'Male'), Female: feeFor(settings, 'Female') }
        : null,
    };
  });

  route('GET /api/fee/qr', async ({ caller, query }) => {
    const association = await readAssociation(db);
    const paise = feeFor(association.settings, query.gender);
    return drawQr(services, association, { paise, note: caller.username });
  });

  route('POST /api/payments', ({ caller, body, query }) =>
    write((tx) => claimFee(tx, caller, body, query.as)),
  );

  route('GET /api/admin/payers', async ({ caller, query }) => ({
    items: await findPayers(db, await readTranslator(db, caller), query.q),
  }));

  route('POST /api/admin/payments', ({ caller, body }) =>
    decideOnce(services, caller, body, (tx) => recordFee(tx, caller, body)),
  );
}
