import { sumPaise } from '../../../shared/core/payments/sum-paise.ts';
import { isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import type { CreditBooking, KnownCredit } from '../../../shared/core/statements/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid, Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readPayer } from '../collecting/payers.ts';
import { bookChoices, paymentsMadeBy } from '../payments/choices.ts';
import { creditDayOf, findingOf, unspentPaiseOf } from '../payments/credits.ts';
import { requirePastDay } from '../payments/entries.ts';
import type { Payer } from '../payments/payers.ts';
import { logPayment } from '../payments/payment-log.ts';
import type { Payment } from '../payments/tables.ts';
import { creditColumns, readCreditUse, reversalNamesOf } from './credit-keys.ts';
import { isCheque, notIncomeOf } from './credit-kinds.ts';
import { knownReversals } from './known-reversals.ts';
import { likenessOf } from './other-exports.ts';
import { readLookalikes, readRecordedCheques } from './recorded-by-hand.ts';
import { cautionOf } from './unclaimed.ts';

/** Refuses a credit whose money is not in the account. Gives whether the bank credited it again after a reversal. */
export async function requireArrived(db: Db, credit: KnownCredit): Promise<boolean> {
  await requirePastDay(db, 'date', credit.date);
  if (credit.doubt === 'pending') throw new Problem(409, 'creditPending');
  const reversedOn = [...(await knownReversals(db, reversalNamesOf(credit))).values()];
  if (isMoneyGone(credit.doubt) || reversedOn.some((day) => day >= credit.date))
    throw new Problem(409, 'creditReversed');
  return reversedOn.length > 0;
}

/** The payments that have a part of a credit, and those of its day and amount that may be it in other words. */
async function readHolders(db: Db, credit: KnownCredit): Promise<{ holders: Payment[]; others: Payment[] }> {
  const use = await readCreditUse(db, [credit]);
  const holders = [
    ...use.paymentsOn(credit),
    ...use.stored.filter(({ creditKey, method }) => !creditKey && method === 'upi'),
    ...(await readRecordedCheques(db, [credit]))(credit),
  ];
  const others = use.stored.filter(
    (payment) => payment.creditDay === creditDayOf(credit) && likenessOf(credit, payment) > 0,
  );
  return { holders, others };
}

export async function readBookablePaise(db: Db, credit: KnownCredit): Promise<number> {
  return Math.max(0, unspentPaiseOf(credit, (await readHolders(db, credit)).holders));
}

/** The receipt that this credit may already have, though nothing proves it. */
async function findLikelyReceipt(
  db: Db,
  { credit }: CreditBooking,
  payer: Payer,
  others: Payment[],
): Promise<string | null> {
  // More credits of this day and amount are booked than its statement has others.
  if (new Set(others.map(({ creditKey }) => creditKey)).size > (credit.alike ?? 0))
    return others[0]?.receiptNumber ?? others[0]?.payerName ?? null;
  if (!payer.personId) return null;
  const lookalikesOf = await readLookalikes(db, [payer.personId], credit.date);
  return lookalikesOf(credit, payer.personId)[0]?.receiptNumber ?? null;
}

function methodOf({ narration }: KnownCredit): 'cash' | 'cheque' | 'upi' {
  if (notIncomeOf(narration) === 'cash') return 'cash';
  return isCheque(narration) ? 'cheque' : 'upi';
}

/** Books a part of a credit, or all of it, for one payer. */
export async function bookCredit(
  tx: Transaction,
  admin: Actor,
  booking: CreditBooking,
  originKey: string | null,
): Promise<Payment[]> {
  const repeated = await paymentsMadeBy(tx.db, originKey);
  if (repeated.length > 0) return repeated;
  const { credit, choices, acceptOther, despiteCaution } = booking;
  const isRepeated = await requireArrived(tx.db, credit);
  const { holders, others } = await readHolders(tx.db, credit);
  const findings = holders.map(findingOf);
  if (findings.some((finding) => isMoneyGone(finding?.verdict) && finding.date >= credit.date))
    throw new Problem(409, 'creditReversed');
  const leftPaise = unspentPaiseOf(credit, holders);
  if (leftPaise <= 0) throw new Problem(409, 'creditTaken');
  const bookedPaise = sumPaise(choices);
  if (bookedPaise > leftPaise)
    throw invalid([
      { field: 'choices', code: 'moreThanCredit', values: { amount: formatRupees(leftPaise) } },
    ]);

  const payer = await readPayer(tx.db, booking);
  const receipt = holders.length > 0 ? null : await findLikelyReceipt(tx.db, booking, payer, others);
  if (!despiteCaution && receipt)
    throw invalid([{ field: 'despiteCaution', code: 'creditMaybeBooked', values: { receipt } }]);
  if (!despiteCaution && cautionOf(credit))
    throw invalid([{ field: 'despiteCaution', code: 'cautionUnticked' }]);

  const method = methodOf(credit);
  const columns = creditColumns({ ...credit, isRepeated }, null);
  const payments = await bookChoices(tx, admin, payer, choices, {
    ...columns,
    method,
    reference: columns.creditReference ?? ((method === 'cheque' && credit.chequeNumbers?.[0]) || null),
    receivedOn: booking.receivedOn ?? credit.date,
    acceptOther,
    originKey,
  });
  const values = { amount: formatRupees(bookedPaise), credit: formatRupees(credit.amountPaise) };
  for (const payment of payments.slice(0, 1))
    await logPayment(
      tx,
      admin,
      despiteCaution ? 'statement.bookedDespite' : 'statement.booked',
      payment,
      values,
    );
  return payments;
}

/** The claims that these payments took the place of, among others that no longer wait. */
export async function listSettledIds(db: Db, payments: Payment[]): Promise<string[]> {
  const settled = await db
    .selectFrom('payments')
    .select(['id', 'status'])
    .where(
      'subjectId',
      'in',
      payments.map(({ subjectId }) => subjectId),
    )
    .execute();
  return settled.filter(({ status }) => status !== 'underReview').map(({ id }) => id);
}
