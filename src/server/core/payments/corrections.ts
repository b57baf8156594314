import type { Bounce, Refund, RefundCorrection } from '../../../shared/core/payments/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid, Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readToday } from '../association/queries.ts';
import { readPayment, saveDecision } from './commands.ts';
import { addEntry, entriesOf, type NewEntry, requirePastDay, standingRefunds } from './entries.ts';
import { actionsOnPayment } from './queries.ts';
import type { LedgerEntry, Payment } from './tables.ts';

async function readAllowing(db: Db, id: string, action: 'refund' | 'cancel'): Promise<Payment> {
  const payment = await readPayment(db, id);
  if (!actionsOnPayment(payment).includes(action)) throw new Problem(409, 'cannotPerform');
  return payment;
}

async function requireDaySinceArrival(db: Db, payment: Payment, field: string, day: string): Promise<void> {
  await requirePastDay(db, field, day);
  if (day < (payment.receivedOn ?? '')) throw invalid([{ field, code: 'refundTooEarly' }]);
}

function requireRefundable(amountPaise: number, mostPaise: number): void {
  if (amountPaise <= mostPaise) return;
  throw invalid([
    { field: 'amountPaise', code: 'refundTooLarge', values: { amount: formatRupees(mostPaise) } },
  ]);
}

/** A payment sums up its refunds, for the lists that show it. After a refund of the whole, its subject is owed again. */
async function refundColumns(db: Db, payment: Payment): Promise<Partial<Payment>> {
  const refunds = standingRefunds(await entriesOf(db, payment.id));
  const refundPaise = refunds.reduce((sum, { amountPaise }) => sum - amountPaise, 0);
  return {
    status: refundPaise === payment.amountPaise ? 'refunded' : 'approved',
    refundPaise: refundPaise || null,
    refundedOn: refunds.at(-1)?.bookedOn ?? null,
  };
}

function undoingOf({ id, amountPaise }: LedgerEntry, bookedOn: string, reason: string): NewEntry {
  return { kind: 'refundUndone', bookedOn, amountPaise: -amountPaise, undoesId: id, reason };
}

/** The receipt stands, since the money did arrive. */
export async function refundPayment(
  tx: Transaction,
  admin: Actor,
  id: string,
  { amountPaise, refundedOn, reason }: Refund,
): Promise<Payment> {
  const payment = await readAllowing(tx.db, id, 'refund');
  await requireDaySinceArrival(tx.db, payment, 'refundedOn', refundedOn);
  requireRefundable(amountPaise, payment.amountPaise - (payment.refundPaise ?? 0));
  const entry = { kind: 'refund', bookedOn: refundedOn, amountPaise: -amountPaise, reason } as const;
  await addEntry(tx, admin, payment, entry, 'refundedOn');
  const changes = { ...(await refundColumns(tx.db, payment)), reason };
  return saveDecision(tx, admin, payment, 'refunded', changes, amountPaise);
}

/** Undoes a refund today, and enters the right amount in its place unless that is nothing. */
export async function correctRefund(
  tx: Transaction,
  admin: Actor,
  id: string,
  { entryId, amountPaise, reason }: RefundCorrection,
): Promise<Payment> {
  const payment = await readPayment(tx.db, id);
  const wrong = standingRefunds(await entriesOf(tx.db, id)).find((refund) => refund.id === entryId);
  if (!wrong || payment.status === 'cancelled') throw new Problem(409, 'refundAlreadyCorrected');
  if (amountPaise === -wrong.amountPaise) throw invalid([{ field: 'amountPaise', code: 'refundUnchanged' }]);
  requireRefundable(amountPaise, payment.amountPaise - (payment.refundPaise ?? 0) - wrong.amountPaise);
  const today = await readToday(tx.db);
  await addEntry(tx, admin, payment, undoingOf(wrong, today, reason), 'reason');
  if (amountPaise > 0)
    await addEntry(
      tx,
      admin,
      payment,
      { kind: 'refund', bookedOn: today, amountPaise: -amountPaise, reason },
      'reason',
    );
  const changes = { ...(await refundColumns(tx.db, payment)), reason };
  return saveDecision(tx, admin, payment, 'refundCorrected', changes, amountPaise);
}

/** It keeps its receipt's number and what the bank showed, and its credit is free to pay another claim. */
export async function cancelPayment(
  tx: Transaction,
  admin: Actor,
  id: string,
  reason: string,
): Promise<Payment> {
  const payment = await readAllowing(tx.db, id, 'cancel');
  const today = await readToday(tx.db);
  for (const refund of standingRefunds(await entriesOf(tx.db, id)))
    await addEntry(tx, admin, payment, undoingOf(refund, today, reason), 'reason');
  if (payment.receiptNumber) {
    const entry = {
      kind: 'cancellation',
      bookedOn: today,
      amountPaise: -payment.amountPaise,
      reason,
    } as const;
    await addEntry(tx, admin, payment, entry, 'reason');
  }
  return saveDecision(tx, admin, payment, 'cancelled', { status: 'cancelled', reason, cancelledOn: today });
}

/** As a cancellation, but on the day that the bank returned the cheque. What was refunded has still left. */
export async function bounceCheque(
  tx: Transaction,
  admin: Actor,
  id: string,
  { bouncedOn, reason }: Bounce,
): Promise<Payment> {
  const payment = await readAllowing(tx.db, id, 'cancel');
  if (payment.method !== 'cheque') throw new Problem(409, 'cannotPerform');
  await requireDaySinceArrival(tx.db, payment, 'bouncedOn', bouncedOn);
  const entry = { kind: 'bounce', bookedOn: bouncedOn, amountPaise: -payment.amountPaise, reason } as const;
  await addEntry(tx, admin, payment, entry, 'bouncedOn');
  return saveDecision(tx, admin, payment, 'bounced', { status: 'cancelled', reason, cancelledOn: bouncedOn });
}
