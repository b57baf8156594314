import type { SelectQueryBuilder } from 'kysely';
import type { Balance } from '../../../shared/community/event-fees/contract.ts';
import type { Payment } from '../../core/payments/tables.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { CalendarEvent, Reply } from '../events/tables.ts';

export type FeePayment = Pick<
  Payment,
  'id' | 'subjectId' | 'personId' | 'status' | 'amountPaise' | 'refundPaise' | 'shortPaise'
> & { refundablePaise: number | null; keptPaise: number | null };

export function sumOf<Item>(items: Item[], amountOf: (item: Item) => number | null): number {
  return items.reduce((sum, item) => sum + (amountOf(item) ?? 0), 0);
}

function feePayments(db: Db): SelectQueryBuilder<Tables, 'payments', FeePayment> {
  return db
    .selectFrom('payments')
    .leftJoin('feeRefunds', 'paymentId', 'payments.id')
    .select(['id', 'subjectId', 'personId', 'status', 'amountPaise', 'refundPaise', 'shortPaise'])
    .select(['refundablePaise', 'keptPaise'])
    .orderBy('createdAt', 'desc')
    .orderBy('id');
}

/** The newest first. */
export function paymentsFor(db: Db, reply: Reply): Promise<FeePayment[]> {
  return feePayments(db).where('subjectId', '=', reply.id).execute();
}

/** Nobody pays while waiting, or for an event that is cancelled. */
export function chargeOf(event: CalendarEvent, reply: Reply): number {
  return reply.status === 'going' && !event.cancelledAt ? reply.feePaise : 0;
}

/** What the books still hold of it. */
export function heldOf({ status, amountPaise, refundPaise }: FeePayment): number {
  return status === 'approved' ? amountPaise - (refundPaise ?? 0) : 0;
}

export function isClaim({ status }: FeePayment): boolean {
  return status === 'underReview';
}

export function balanceFrom(event: CalendarEvent, reply: Reply, payments: FeePayment[]): Balance {
  const paidPaise = sumOf(payments, heldOf);
  const claimedPaise = sumOf(payments.filter(isClaim), ({ amountPaise }) => amountPaise);
  // What the treasurer let go, in accepting less, is not asked for again.
  const letGoPaise = sumOf(payments.filter(heldOf), ({ shortPaise }) => shortPaise);
  return {
    replyIds: [reply.id],
    owedPaise: Math.max(0, chargeOf(event, reply) - paidPaise - claimedPaise - letGoPaise),
    claimedPaise,
    paidPaise,
    refundablePaise: sumOf(payments, ({ refundablePaise }) => refundablePaise),
    keptPaise: sumOf(payments, ({ keptPaise }) => keptPaise),
  };
}

export async function balanceOf(db: Db, event: CalendarEvent, reply: Reply): Promise<Balance> {
  return balanceFrom(event, reply, await paymentsFor(db, reply));
}

/** Of every reply to the event, by its id. */
export async function balancesOf(db: Db, event: CalendarEvent): Promise<Map<string, Balance>> {
  const payments = await feePayments(db)
    .where('subjectId', 'in', db.selectFrom('eventReplies').select('id').where('eventId', '=', event.id))
    .execute();
  const bySubject = groupBy(payments, ({ subjectId }) => [subjectId]);
  const replies = await listRows(db, 'eventReplies', { eventId: event.id });
  return new Map(
    replies.map((reply) => [reply.id, balanceFrom(event, reply, bySubject.get(reply.id) ?? [])]),
  );
}
