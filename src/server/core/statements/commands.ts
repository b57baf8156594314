import { isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import type { KnownCredit } from '../../../shared/core/statements/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readToday } from '../association/queries.ts';
import { approvePayment, readPayment, updatePayment } from '../payments/commands.ts';
import { creditOf, findingOf, unspentPaiseOf } from '../payments/credits.ts';
import { isYearClosed } from '../payments/entries.ts';
import { readMatchStatuses } from '../payments/match-status.ts';
import { logPayment, markOwnAct } from '../payments/payment-log.ts';
import type { Payment } from '../payments/tables.ts';
import { requireArrived } from './booking.ts';
import { creditColumns, readCreditUse } from './credit-keys.ts';
import { rememberReversals } from './known-reversals.ts';
import type { Statement } from './read-statement.ts';
import { type Reconciliation, reconcile } from './reconcile.ts';

/** The receipt stands until an admin cancels it, since the statement may have been misread. */
async function reportReversal(tx: Transaction, admin: Actor | null, payment: Payment): Promise<void> {
  const values = { amount: formatRupees(payment.amountPaise), receipt: payment.receiptNumber ?? '' };
  await logPayment(tx, admin, 'statement.reversed', payment, values);
  const path = `/admin/manage/payments?q=${encodeURIComponent(values.receipt)}`;
  await tx.notifyCommittee({ code: 'paymentReversed', values, path });
}

/** Records what the statement shows of the claims, and no other credit: a statement holds other people's affairs. */
export async function recordMatches(
  tx: Transaction,
  admin: Actor | null,
  statement: Statement,
  purpose?: string,
): Promise<Reconciliation> {
  const found = await reconcile(tx.db, statement, purpose);
  for (const { before, after } of found.changes) {
    const { credit, creditKey, creditReference, creditDay, finding } = after;
    const isGone = isMoneyGone(findingOf(after)?.verdict);
    const isNewlyReversed = after.status === 'approved' && isGone && !isMoneyGone(findingOf(before)?.verdict);
    const reversedAt = isNewlyReversed ? tx.now : after.reversedAt;
    await updatePayment(tx, after, {
      credit,
      creditKey,
      creditReference,
      creditDay,
      finding,
      reversedAt: isGone ? reversedAt : null,
    });
    if (isNewlyReversed) await reportReversal(tx, admin, after);
  }
  await rememberReversals(tx, found.reversedOn);
  if (found.changes.length > 0) {
    const matched = found.changes.filter(({ before, after }) => before.creditKey !== after.creditKey).length;
    await tx.log(admin, 'statement.read', null, { credits: statement.credits.length, matched });
  }
  tx.markStale('payments');
  return found;
}

export async function attachCredit(
  tx: Transaction,
  admin: Actor,
  id: string,
  credit: KnownCredit,
): Promise<void> {
  const payment = await readPayment(tx.db, id);
  const isRepeated = await requireArrived(tx.db, credit);
  const paid = (await readCreditUse(tx.db, [credit])).paymentsOn(credit);
  // Attaching it again changes nothing, and so cannot clear what a later statement found.
  if (paid.some((other) => other.id === id)) return;
  const isUnproven =
    payment.receiptNumber &&
    payment.status !== 'cancelled' &&
    payment.method !== 'cash' &&
    !payment.creditKey;
  if (payment.status !== 'underReview' && !isUnproven) throw new Problem(409, 'paymentDecided');
  const left = unspentPaiseOf(credit, paid);
  if (left < payment.amountPaise)
    throw new Problem(409, 'creditTooSmall', { amount: formatRupees(Math.max(0, left)) });

  const columns = creditColumns({ ...credit, isRepeated }, payment.reference);
  await updatePayment(tx, payment, { ...columns, reversedAt: null });
  await markOwnAct(tx, admin, payment, 'attached');
  const earlier = creditOf(payment);
  if (earlier) {
    const values = {
      amount: formatRupees(earlier.amountPaise),
      reference: payment.creditReference ?? earlier.date,
    };
    await logPayment(tx, admin, 'statement.detached', payment, values);
  }
  await logPayment(tx, admin, 'statement.attached', payment, { amount: formatRupees(credit.amountPaise) });
  tx.markStale('payments');
}

/**
 * Approves the claims that the statements prove now, whatever the page that asks may show. Gives their number,
 * which includes those that an earlier sending of the same request approved. One that arrived in a closed year is
 * left out, since only a person can choose another day for it.
 */
export async function approveMatched(
  tx: Transaction,
  admin: Actor,
  ids: string[],
  requestKey: string | null,
): Promise<{ approved: number; inClosedYear: number }> {
  const payments = await tx.db
    .selectFrom('payments')
    .selectAll()
    .where('id', 'in', ids)
    .orderBy('createdAt')
    .execute();
  const matchStatusOf = await readMatchStatuses(tx.db, payments);
  const proven = payments.filter(
    (payment) => payment.status === 'underReview' && matchStatusOf(payment).verdict === 'matched',
  );
  const today = await readToday(tx.db);
  const counts = {
    approved: payments.filter((payment) => requestKey && payment.requestKey === requestKey).length,
    inClosedYear: 0,
  };
  for (const payment of proven) {
    const day = creditOf(payment)?.date ?? today;
    if (await isYearClosed(tx.db, day)) counts.inClosedYear++;
    else if (day <= today) {
      await updatePayment(tx, await approvePayment(tx, admin, payment.id), { requestKey });
      counts.approved++;
    }
  }
  return counts;
}
