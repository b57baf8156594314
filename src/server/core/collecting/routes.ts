import { findRow } from '../../platform/db/rows.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { holdersOf } from '../accounts/roles.ts';
import { readTranslator } from '../association/queries.ts';
import { listOwed, paymentsMadeBy } from '../payments/choices.ts';
import { readPayment } from '../payments/commands.ts';
import { outsidePayer, payerOfPerson } from '../payments/payers.ts';
import { sendReceipt } from '../payments/receipts.ts';
import { collect, originKeyOf, presentCollection } from './collect.ts';
import { recordHandIn, undoHandIn } from './hand-ins.ts';
import { readHoldingPage } from './holding-page.ts';
import { listHoldings, onlyCollectorFor } from './holdings.ts';
import { presentPayer, readLivingPerson, searchPayers } from './payers.ts';

export function collectingRoutes(route: Route, services: Services): void {
  const { db } = services;

  route('GET /api/admin/payer-search', ({ query }) => searchPayers(db, query.q));

  route('GET /api/admin/owed', async ({ caller, query }) => {
    const person = query.personId ? await readLivingPerson(db, query.personId) : null;
    const payer = person ? payerOfPerson(person) : outsidePayer('');
    const items = await listOwed(services, await readTranslator(db, caller), payer, 'committee');
    return { payer: person && presentPayer(person), items };
  });

  route('POST /api/admin/collections', async ({ caller, body }) => {
    const { payments, isRepeat } = await services.write(async (tx) => {
      const earlier = await paymentsMadeBy(tx.db, originKeyOf(caller, body.requestId));
      const isRepeat = earlier.length > 0;
      return { isRepeat, payments: isRepeat ? earlier : await collect(tx, caller, body) };
    });
    return { ...(await presentCollection(services, payments, body.payerPhone)), isRepeat };
  });

  route('GET /api/admin/collections', async ({ caller, query }) => {
    const payments = await paymentsMadeBy(db, originKeyOf(caller, query.requestId));
    return { collection: payments.length > 0 ? await presentCollection(services, payments) : null };
  });

  route('GET /api/admin/collections/{id}/receipt.pdf', async ({ caller, params, reply }) => {
    const collectorId = onlyCollectorFor(caller);
    if (collectorId && !(await findRow(db, 'holdingEntries', { paymentId: params.id, collectorId })))
      notFound();
    await services.throttle.spend('viewsByAccount', caller.id);
    return sendReceipt(services.features, reply, await readPayment(db, params.id), 'attachment');
  });

  route('GET /api/admin/holdings', async ({ caller }) => {
    const collectorId = onlyCollectorFor(caller);
    const collectors = collectorId ? [caller] : await holdersOf(db, 'payments.collect');
    return { items: await listHoldings(db, { collectorId }), collectors };
  });

  route('GET /api/admin/holdings/{id}', ({ caller, params, query }) =>
    readHoldingPage(services, caller, params.id, query.page),
  );

  route('POST /api/admin/holdings/{id}/hand-ins', ({ caller, params, body }) =>
    services.write((tx) => recordHandIn(tx, caller, params.id, body)),
  );

  route('POST /api/admin/hand-ins/{id}/undo', ({ caller, params, body }) => {
    const id = /^\d{1,9}$/.test(params.id) ? Number(params.id) : notFound();
    return services.write((tx) => undoHandIn(tx, caller, id, body.reason));
  });
}
