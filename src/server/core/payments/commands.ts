import type { Approval } from '../../../shared/core/payments/contract.ts';
import type { PaymentStatus } from '../../../shared/core/payments/statuses.ts';
import { sumPaise } from '../../../shared/core/payments/sum-paise.ts';
import { isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { findRow, insertRow, updateRows } from '../../platform/db/rows.ts';
import { searchKeyOf } from '../../platform/db/search.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { findAccountBy } from '../accounts/queries.ts';
import { readSettings, readTranslator } from '../association/queries.ts';
import { arrivalOf } from './approval.ts';
import { creditOf, findingOf, referenceOf } from './credits.ts';
import { addEntry } from './entries.ts';
import { findPurpose, type PaymentAct } from './handlers.ts';
import type { Payer } from './payers.ts';
import { logAct, logPayment, valuesOfAct } from './payment-log.ts';
import { issueReceipt, wordTowards } from './receipts.ts';
import type { Payment } from './tables.ts';

export type NewPayment = Pick<Payment, 'method' | 'amountPaise'> & Partial<Payment>;

export type Subject = Pick<Payment, 'purpose' | 'subjectId'>;

export function searchKeyOfPayment(payment: Pick<Payment, 'payerName'> & Partial<Payment>): string {
  const { payerName, reference, claimedReference, creditReference, note, receiptNumber } = payment;
  const others = [claimedReference, creditReference].filter((other) => other && other !== reference);
  return searchKeyOf(payerName, reference, note, receiptNumber, ...others);
}

export function insertPayment(
  tx: Transaction,
  payer: Payer,
  payment: NewPayment & Subject,
): Promise<Payment> {
  const isFree = payment.method === 'free';
  return insertRow(tx.db, 'payments', {
    ...payment,
    id: newId(),
    accountId: payer.accountId,
    personId: payer.personId,
    payerName: payer.name,
    searchKey: searchKeyOfPayment({ ...payment, payerName: payer.name }),
    status: isFree ? 'approved' : 'underReview',
    createdAt: tx.now,
    decidedAt: isFree ? tx.now : null,
  });
}

/** Someone says that they have sent the money. It waits for the committee to find it on the bank's statement. */
export async function claimPayment(
  tx: Transaction,
  actor: Actor | null,
  payer: Payer,
  claim: Omit<NewPayment, 'method'> & Subject,
): Promise<Payment> {
  const payment = await insertPayment(tx, payer, { ...claim, method: 'upi' });
  await announceClaims(tx, actor, [payment]);
  return payment;
}

/** One log entry and one mail, for all that one transfer pays. */
export async function announceClaims(
  tx: Transaction,
  actor: Actor | null,
  payments: Payment[],
): Promise<void> {
  const first = payments[0] ?? notFound();
  const amount = formatRupees(sumPaise(payments));
  await logPayment(tx, actor, 'payment.claimed', first, { amount });
  await tx.mailCommittee({
    ...(first.accountId && { aboutAccountId: first.accountId }),
    code: 'paymentWaiting',
    values: { name: first.payerName, amount, paymentId: first.id },
    path: '/admin/manage/payments',
  });
  markPaymentStale(tx, first);
}

export function markPaymentStale(tx: Transaction, { accountId }: Payment): void {
  tx.markStale('payments', accountId ?? undefined);
}

/** Gives the payment as it now stands. */
export async function updatePayment(
  tx: Transaction,
  payment: Payment,
  changes: Partial<Payment>,
): Promise<Payment> {
  const changed = { ...payment, ...changes };
  const searchKey = searchKeyOfPayment(changed);
  await updateRows(tx.db, 'payments', { id: payment.id }, { ...changes, searchKey });
  return changed;
}

export async function readPayment(db: Db, id: string): Promise<Payment> {
  return (await findRow(db, 'payments', { id })) ?? notFound();
}

async function readWaiting(db: Db, id: string): Promise<Payment> {
  const payment = await readPayment(db, id);
  if (payment.status !== 'underReview') throw new Problem(409, 'paymentDecided');
  return payment;
}

const mailCodes = {
  approved: 'paymentReceived',
  waived: 'paymentWaived',
  rejected: 'paymentNotFound',
  refunded: 'paymentRefunded',
  refundCorrected: 'refundCorrected',
  cancelled: 'paymentCancelled',
  bounced: 'chequeBounced',
} as const;

/** Also logs the act, and tells the payer and the purpose. `amountPaise` is what the act moved. */
export async function saveDecision(
  tx: Transaction,
  admin: Actor,
  payment: Payment,
  act: PaymentAct,
  changes: Partial<Payment>,
  amountPaise = changes.amountPaise ?? payment.amountPaise,
): Promise<Payment> {
  const decided = await updatePayment(tx, payment, changes);
  const purpose = findPurpose(tx.features, payment.purpose);
  await logAct(tx, admin, decided, act, amountPaise);
  // The books outlive an account, so there may be nobody to tell.
  const payer = payment.accountId ? await findAccountBy(tx.db, 'id', payment.accountId) : undefined;
  if (payer) {
    const code = { ...mailCodes, ...purpose?.mails }[act];
    const towards = await wordTowards(tx, await readTranslator(tx.db, payer), decided);
    const values = { ...valuesOfAct(decided, amountPaise), towards, paymentId: payment.id };
    await tx.notify({ to: payer, code, values, path: code === mailCodes[act] ? '/pay' : '/' });
  }
  await purpose?.onDecided?.(tx, decided, act);
  for (const feature of tx.features) await feature.onPaymentDecided?.(tx, decided, act, admin);
  markPaymentStale(tx, payment);
  return decided;
}

export async function approvePayment(
  tx: Transaction,
  admin: Actor,
  id: string,
  approval: Approval = {},
): Promise<Payment> {
  const claim = await readWaiting(tx.db, id);
  const arrival = await arrivalOf(tx.db, claim, approval);
  const payment = { ...claim, ...arrival };
  const finding = findingOf(claim);
  // A credit that is only too small still proves the part that is booked.
  const isProven = finding?.verdict === 'wrongAmount' || finding?.verdict === 'referenceReused';
  if ((finding || approval.despiteStatement) && !(isProven && payment.creditKey))
    await logPayment(tx, admin, 'payment.unproven', payment);

  const settings = await readSettings(tx.db);
  const credit = creditOf(payment) ?? (isMoneyGone(finding?.verdict) ? null : finding);
  const receivedOn =
    approval.receivedOn ?? credit?.date ?? dateIn(settings.timeZone, new Date(payment.createdAt));
  const entry = { kind: 'receipt', bookedOn: receivedOn, amountPaise: payment.amountPaise } as const;
  await addEntry(tx, admin, payment, entry, 'receivedOn');
  const reference = referenceOf(payment);
  const receipt = await issueReceipt(tx, settings, { ...payment, reference, receivedOn });
  return saveDecision(tx, admin, payment, 'approved', {
    ...arrival,
    status: 'approved',
    decidedAt: tx.now,
    receivedOn,
    reference,
    claimedReference: reference === payment.reference ? null : payment.reference,
    ...receipt,
  });
}

/** It keeps what the bank showed, and its credit is free to pay another claim. */
export async function rejectPayment(
  tx: Transaction,
  admin: Actor,
  id: string,
  reason: string,
): Promise<Payment> {
  const changes = { status: 'rejected', reason, decidedAt: tx.now } as const;
  return saveDecision(tx, admin, await readWaiting(tx.db, id), 'rejected', changes);
}

/** Makes a subject's payments, if they are in these states, count for another subject. */
export async function moveToSubject(
  tx: Transaction,
  fromId: string,
  toId: string,
  states: PaymentStatus[],
): Promise<void> {
  for (const status of states)
    await updateRows(tx.db, 'payments', { subjectId: fromId, status }, { subjectId: toId });
}
