import type { SelectQueryBuilder } from 'kysely';
import type { RefundOwed } from '../../../shared/community/event-fees/contract.ts';
import { paymentStatuses } from '../../../shared/core/payments/statuses.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { findAccountBy } from '../../core/accounts/queries.ts';
import { markPaymentStale, moveToSubject, readPayment } from '../../core/payments/commands.ts';
import { logPayment } from '../../core/payments/payment-log.ts';
import type { Payment } from '../../core/payments/tables.ts';
import { deleteRows, findRow, insertRow, listRows, updateRows } from '../../platform/db/rows.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { accountsOf } from '../events/messages.ts';
import { readEvent } from '../events/queries.ts';
import type { CalendarEvent, Reply } from '../events/tables.ts';
import { chargeOf, heldOf, paymentsFor, sumOf } from './balances.ts';

/** The whole household sees what it owes, whoever of it pays. */
export async function markFeeStale(tx: Transaction, reply: Reply): Promise<void> {
  for (const { id } of await accountsOf(tx.db, reply)) tx.markStale('session', id);
  tx.markStale('eventReplies');
}

/** Lays what was paid beyond the fee on the newest payments. What was kept stays kept, unless the fee has grown into it. */
export async function reckonRefunds(tx: Transaction, event: CalendarEvent, reply: Reply): Promise<void> {
  const payments = await paymentsFor(tx.db, reply);
  if (reply.feePaise > 0 || payments.length > 0) await markFeeStale(tx, reply);
  let surplus = Math.max(0, sumOf(payments, heldOf) - chargeOf(event, reply));
  function take(most: number): number {
    const taken = Math.min(surplus, most);
    surplus -= taken;
    return taken;
  }
  const kept = payments.map((payment) => take(Math.min(payment.keptPaise ?? 0, heldOf(payment))));
  for (const [at, payment] of payments.entries()) {
    const keptPaise = kept[at] ?? 0;
    const refundablePaise = take(heldOf(payment) - keptPaise);
    await deleteRows(tx.db, 'feeRefunds', { paymentId: payment.id });
    if (refundablePaise + keptPaise > 0)
      await insertRow(tx.db, 'feeRefunds', { paymentId: payment.id, refundablePaise, keptPaise });
    tx.markStale('payments');
  }
}

/** When two households become one, so do their payments. */
export async function followReply(tx: Transaction, event: CalendarEvent, reply: Reply): Promise<void> {
  const into = await findRow(tx.db, 'eventReplies', { id: reply.mergedIntoId ?? '' });
  if (into) await moveToSubject(tx, reply.id, into.id, [...paymentStatuses]);
  await reckonRefunds(tx, event, into ?? reply);
}

export async function followCancellation(tx: Transaction, event: CalendarEvent): Promise<void> {
  for (const reply of await listRows(tx.db, 'eventReplies', { eventId: event.id, status: 'going' }))
    await reckonRefunds(tx, event, reply);
}

export function refundsOwed(
  db: Db,
  paymentId?: string,
): SelectQueryBuilder<Tables, 'feeRefunds', RefundOwed> {
  return db
    .selectFrom('feeRefunds')
    .innerJoin('payments', 'payments.id', 'paymentId')
    .innerJoin('eventReplies', 'eventReplies.id', 'subjectId')
    .innerJoin('events', 'events.id', 'eventId')
    .select(['paymentId', 'payerName', 'title', 'refundablePaise as amountPaise'])
    .select((eb) =>
      eb
        .case()
        .when('cancelledAt', 'is not', null)
        .then('cancelled' as const)
        .when('eventReplies.status', '=', 'going')
        .then('overpaid' as const)
        .else('withdrew' as const)
        .end()
        .as('cause'),
    )
    .where('refundablePaise', '>', 0)
    .$if(paymentId !== undefined, (owed) => owed.where('paymentId', '=', paymentId ?? ''));
}

/** No money moves, so the ledger gets no entry. The payment can still be refunded later. */
export async function keepFee(
  tx: Transaction,
  admin: Actor,
  paymentId: string,
  { amountPaise, reason }: { amountPaise: number; reason: string },
): Promise<Payment> {
  const payment = await readPayment(tx.db, paymentId);
  const refund = await findRow(tx.db, 'feeRefunds', { paymentId });
  if (refund?.refundablePaise !== amountPaise) throw new Problem(409, 'refundChanged');
  const keptPaise = refund.keptPaise + amountPaise;
  await updateRows(tx.db, 'feeRefunds', { paymentId }, { refundablePaise: 0, keptPaise });
  const { title } = await readEvent(tx.db, payment.categoryId ?? '');
  const values = { title, reason, amount: formatRupees(amountPaise) };
  await logPayment(tx, admin, 'payment.feeKept', payment, values);
  const to = await findAccountBy(tx.db, 'id', payment.accountId ?? '');
  if (to) await tx.notify({ to, code: 'eventFeeKept', values: { ...values, paymentId }, path: '/pay' });
  markPaymentStale(tx, payment);
  return payment;
}
