import type { Collecting, Collection } from '../../../shared/core/collecting/contract.ts';
import { findRow, updateRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Caller } from '../../platform/http/caller.ts';
import { invalid } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { can } from '../accounts/roles.ts';
import { readToday } from '../association/queries.ts';
import { presentBooked } from '../payments/booked.ts';
import { bookChoices } from '../payments/choices.ts';
import { paymentsWith } from '../payments/credits.ts';
import { requestKeyOf } from '../payments/idempotency.ts';
import type { Payment } from '../payments/tables.ts';
import { type Collector, onlyCollectorFor } from './holdings.ts';
import { readPayer } from './payers.ts';

/** Of the id alone: a form that is changed after a lost answer still means the same money. */
export function originKeyOf(caller: Actor, requestId: string): string | null {
  return requestKeyOf(caller, { collect: true, requestId });
}

async function readCollector(db: Db, caller: Caller, id = caller.id): Promise<Collector> {
  if (id === caller.id) return caller;
  const account = onlyCollectorFor(caller) ? undefined : await findRow(db, 'accounts', { id });
  if (account && can(account, 'payments.collect')) return account;
  throw invalid([{ field: 'collectorId', code: 'collectorUnknown' }]);
}

/** Asked after booking, since a claim that the booking replaced no longer counts. */
async function requireNewReference(db: Db, reference: string, made: Payment[]): Promise<void> {
  const holders = await paymentsWith(db, { reference: [reference], creditReference: [reference] });
  if (holders.some((holder) => !made.some(({ id }) => id === holder.id)))
    throw invalid([{ field: 'acceptReference', code: 'referenceAlreadyUsed' }]);
}

export async function collect(tx: Transaction, caller: Caller, body: Collecting): Promise<Payment[]> {
  const collector = await readCollector(tx.db, caller, body.collectorId);
  const payments = await bookChoices(tx, caller, await readPayer(tx.db, body), body.choices, {
    originKey: originKeyOf(caller, body.requestId),
    method: body.method,
    reference: body.method === 'cash' ? null : body.reference,
    receivedOn: body.receivedOn ?? (await readToday(tx.db)),
    takenBy: collector.name,
    acceptOther: body.acceptOther,
  });
  if (body.method === 'upi' && !body.acceptReference)
    await requireNewReference(tx.db, body.reference, payments);
  // The entries were made from the name, which two collectors may share.
  for (const { id: paymentId } of payments)
    await updateRows(tx.db, 'holdingEntries', { paymentId }, { collectorId: collector.id });
  return payments;
}

export async function presentCollection(
  services: Services,
  payments: Payment[],
  phone?: string,
): Promise<Collection> {
  return {
    ...(await presentBooked(services, payments, phone)),
    payerName: payments[0]?.payerName ?? '',
    isCancelled: payments.some(({ status }) => status === 'cancelled'),
  };
}
