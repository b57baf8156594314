import type { Holding, HoldingRow } from '../../../shared/core/collecting/contract.ts';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { pageOf } from '../../platform/db/paging.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Caller } from '../../platform/http/caller.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import { presentBooked } from '../payments/booked.ts';
import { readPayment } from '../payments/commands.ts';
import { listHoldings, onlyCollectorFor } from './holdings.ts';
import type { HoldingEntry } from './tables.ts';

async function presentEntry(services: Services, entry: HoldingEntry): Promise<HoldingRow> {
  if (!entry.paymentId) {
    const isUndone = !!(await findRow(services.db, 'holdingEntries', { undoesId: entry.id }));
    return { ...entry, isUndone, payment: null };
  }
  const payment = await readPayment(services.db, entry.paymentId);
  const whatsAppUrl =
    payment.status === 'approved' ? (await presentBooked(services, [payment])).whatsAppUrl : null;
  return { ...entry, isUndone: false, payment: { ...payment, whatsAppUrl } };
}

export async function readHoldingPage(
  services: Services,
  caller: Caller,
  collectorId: string,
  wanted?: number,
): Promise<TablePage<HoldingRow> & { holding: Holding }> {
  if ((onlyCollectorFor(caller) ?? collectorId) !== collectorId) notFound();
  const nothingYet = { id: caller.id, name: caller.name, cashPaise: 0, chequePaise: 0 };
  const [held] = await listHoldings(services.db, { collectorId });
  const holding = held ?? (collectorId === caller.id ? nothingYet : notFound());
  const entries = services.db.selectFrom('holdingEntries').selectAll().where('collectorId', '=', collectorId);
  const page = await pageOf(
    entries,
    [
      ['bookedOn', 'desc'],
      ['id', 'desc'],
    ],
    wanted,
  );
  return {
    ...page,
    holding,
    rows: await Promise.all(page.rows.map((entry) => presentEntry(services, entry))),
  };
}
