import type { Approval, Claim } from '../../../shared/core/payments/contract.ts';
import type { PaymentStatus } from '../../../shared/core/payments/statuses.ts';
import { isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import { mayClaim } from '../../../shared/matrimony/profiles/stages.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { differsByGender, feeFor } from '../../matrimony/fee/fee.ts';
import { createProfile } from '../../matrimony/profiles/commands.ts';
import { saveDraft } from '../../matrimony/profiles/form.ts';
import { listOwnProfiles } from '../../matrimony/profiles/queries.ts';
import { searchKeyOf } from '../../platform/db/search.ts';
import type { Account, Db, Row } from '../../platform/db/tables.ts';
import { invalid, notFound, Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { findAccountBy } from '../accounts/queries.ts';
import { readSettings, readToday } from '../association/queries.ts';
import { creditOf, findingOf, referenceOf } from './credits.ts';
import { logAct, type PaymentAct, payerOf } from './payment-log.ts';
import { issueReceipt } from './receipts.ts';
import { findRepeated, requestKeyOf } from './repeats.ts';

type Payment = Row<'payments'>;
type NewPayment = Pick<Payment, 'profileId' | 'method' | 'amountPaise'> & Partial<Payment>;

export function searchKeyOfPayment(payment: Pick<Payment, 'payerName'> & Partial<Payment>): string {
  const { payerName, reference, claimedReference, creditReference, note, receiptNumber } = payment;
  const others = [claimedReference, creditReference].filter((other) => other && other !== reference);
  return searchKeyOf(payerName, reference, note, receiptNumber, ...others);
}

async function profileToPayFor(tx: Transaction, account: Account, as: string | undefined): Promise<string> {
  const own = await listOwnProfiles(tx.db, account.id);
  const profile = as
    ? (own.find(({ id }) => id === as) ?? notFound())
    : (own.find(({ stage }) => mayClaim(stage)) ?? own[0]);
  if (!profile) return createProfile(tx, account.id, 'draft');
  if (!mayClaim(profile.stage)) throw new Problem(409, 'alreadyClaimed');
  return profile.id;
}

export function insertPayment(tx: Transaction, payer: Account, payment: NewPayment): Promise<Payment> {
  const isFree = payment.method === 'free';
  return tx.db
    .insertInto('payments')
    .values({
      ...payment,
      id: newId(),
      accountId: payer.id,
      payerName: payer.name,
      searchKey: searchKeyOfPayment({ ...payment, payerName: payer.name }),
      status: isFree ? 'approved' : 'underReview',
      createdAt: tx.now,
      decidedAt: isFree ? tx.now : null,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function claimPayment(
  tx: Transaction,
  account: Account,
  { reference, note, ...claim }: Claim,
  as?: string,
): Promise<Payment> {
  const requestKey = requestKeyOf(account, { reference, note, ...claim });
  const repeated = await findRepeated(tx.db, requestKey);
  if (repeated && repeated.profileId === (as ?? repeated.profileId)) return repeated;
  const profileId = await profileToPayFor(tx, account, as);
  const settings = await readSettings(tx.db);
  const gender = differsByGender(settings) ? claim.gender : null;
  if (gender === undefined) throw invalid([{ field: 'gender', code: 'choiceRequired' }]);
  const amountPaise = feeFor(settings, gender);
  const isFree = amountPaise === 0;
  if (!isFree && !reference && !note)
    throw invalid([{ field: 'reference', code: 'referenceOrNoteRequired' }]);

  const method = isFree ? 'free' : 'upi';
  const payment = await insertPayment(tx, account, {
    profileId,
    method,
    amountPaise,
    gender,
    reference: reference || null,
    note: note || null,
    requestKey,
  });
  if (gender) await saveDraft(tx, account, profileId, { gender });
  const amount = formatRupees(amountPaise);
  await tx.log(account, isFree ? 'payment.free' : 'payment.claimed', account, { amount });
  if (!isFree) {
    const values = { name: account.name, amount };
    await tx.mailAdmins(
      { aboutAccountId: account.id, code: 'paymentWaiting', values, path: '/admin/manage/payments' },
      'treasurer',
    );
  }
  tx.markStale('payments', account.id);
  return payment;
}

export async function readPayment(db: Db, id: string): Promise<Payment> {
  return (await db.selectFrom('payments').selectAll().where('id', '=', id).executeTakeFirst()) ?? notFound();
}

export async function readWaiting(db: Db, id: string): Promise<Payment> {
  const payment = await readPayment(db, id);
  if (payment.status !== 'underReview') throw new Problem(409, 'paymentDecided');
  return payment;
}

export async function requirePastDay(db: Db, field: string, day: string): Promise<void> {
  if (day > (await readToday(db)) || day < '2000') throw invalid([{ field, code: 'dayNotPast' }]);
}

const mailCodes = {
  approved: 'paymentApproved',
  waived: 'feeWaived',
  rejected: 'paymentRejected',
  refunded: 'paymentRefunded',
  cancelled: 'paymentCancelled',
} as const;

/** Saves an admin's decision on a payment, logs it and tells the payer. */
export async function settle(
  tx: Transaction,
  admin: Actor,
  payment: Payment,
  act: PaymentAct,
  changes: Partial<Payment>,
): Promise<void> {
  const settled = { ...payment, ...changes };
  await tx.db
    .updateTable('payments')
    .set({ ...changes, searchKey: searchKeyOfPayment(settled) })
    .where('id', '=', payment.id)
    .execute();
  const paise = act === 'refunded' ? settled.refundPaise : settled.amountPaise;
  const values = { amount: formatRupees(paise ?? 0), reason: settled.reason ?? '' };
  await logAct(tx, admin, settled, act);
  // The books outlive an account, so there may be nobody to tell.
  const payer = await findAccountBy(tx.db, 'id', payment.accountId);
  if (payer) await tx.notify({ to: payer, code: mailCodes[act], values, path: '/' });
  tx.markStale('payments', payment.accountId);
}

export async function approvePayment(
  tx: Transaction,
  admin: Actor,
  id: string,
  { receivedOn: day, despiteStatement, requestKey = null }: Approval & { requestKey?: string | null } = {},
): Promise<void> {
  const payment = await readWaiting(tx.db, id);
  if (day) await requirePastDay(tx.db, 'receivedOn', day);
  const finding = findingOf(payment);
  if (isMoneyGone(finding?.verdict) && !despiteStatement) throw new Problem(409, 'creditReversed');
  if (finding) await tx.log(admin, 'payment.unproven', payerOf(payment));

  const settings = await readSettings(tx.db);
  const credit = creditOf(payment) ?? (isMoneyGone(finding?.verdict) ? null : finding);
  const receivedOn = day ?? credit?.date ?? dateIn(settings.timeZone, new Date(payment.createdAt));
  const reference = referenceOf(payment);
  const receipt = await issueReceipt(tx, settings, { ...payment, reference, receivedOn });
  await settle(tx, admin, payment, 'approved', {
    status: 'approved',
    decidedAt: tx.now,
    receivedOn,
    reference,
    claimedReference: reference === payment.reference ? null : payment.reference,
    requestKey,
    ...receipt,
  });
}

/** It keeps what the bank showed, and its credit is free to pay another claim. */
export async function rejectPayment(
  tx: Transaction,
  admin: Actor,
  id: string,
  reason: string,
  requestKey: string | null = null,
): Promise<void> {
  const changes = { status: 'rejected', reason, decidedAt: tx.now, requestKey } as const;
  await settle(tx, admin, await readWaiting(tx.db, id), 'rejected', changes);
}

/** Makes the payments of a deleted profile, if they are in these states, count for its successor. */
export async function carryFeeOver(
  tx: Transaction,
  fromId: string,
  toId: string,
  states: PaymentStatus[],
): Promise<void> {
  await tx.db
    .updateTable('payments')
    .set({ profileId: toId })
    .where('profileId', '=', fromId)
    .where('status', 'in', states)
    .execute();
}
