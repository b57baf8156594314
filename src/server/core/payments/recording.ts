import { formatRupees } from '../../../shared/platform/display.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { findAccountBy } from '../accounts/queries.ts';
import { readToday, readTranslator } from '../association/queries.ts';
import { approvePayment, insertPayment, type NewPayment, saveDecision, updatePayment } from './commands.ts';
import type { Bill } from './handlers.ts';
import type { Payer } from './payers.ts';
import { logPayment } from './payment-log.ts';
import { wordTowards } from './receipts.ts';
import type { Payment } from './tables.ts';

/** What is owed, by whom, and the claim that waits for it, if any. */
export type Due = Pick<Bill, 'subjectId' | 'categoryId' | 'claim'> & { purpose: string; payer: Payer };

/** The payer hears of the new payment. Anyone else must be told, since they may have sent money too. */
async function closeClaim(tx: Transaction, claim: Payment, payer: Payer): Promise<void> {
  await updatePayment(tx, claim, { status: 'cancelled', cancelledOn: await readToday(tx.db) });
  if (!claim.accountId || claim.accountId === payer.accountId) return;
  const to = await findAccountBy(tx.db, 'id', claim.accountId);
  if (!to) return;
  const towards = await wordTowards(tx, await readTranslator(tx.db, to), claim);
  const values = { amount: formatRupees(claim.amountPaise), towards };
  await tx.notify({ to, code: 'claimReplaced', values, path: '/pay' });
}

/**
 * A waiting claim, perhaps saying "paid in cash", becomes the payment. If it is a relative's, or a statement
 * showed something about it, it is closed instead, so that what the bank showed stays on record.
 */
async function paymentFor(
  tx: Transaction,
  admin: Actor,
  { payer, purpose, subjectId, categoryId, claim }: Due,
  facts: NewPayment,
): Promise<Payment> {
  if (claim?.reference)
    await logPayment(tx, admin, 'payment.replaced', claim, { reference: claim.reference });
  const subject = { purpose, subjectId, categoryId: categoryId ?? null };
  const isSamePayer = claim?.accountId === payer.accountId && claim?.personId === payer.personId;
  if (claim && isSamePayer && !claim.finding)
    return updatePayment(tx, claim, { reference: null, ...facts, ...subject });
  if (claim) await closeClaim(tx, claim, payer);
  return insertPayment(tx, payer, { ...facts, ...subject });
}

/** Money that the committee has seen is approved at once, and gets its receipt. */
export async function recordArrival(
  tx: Transaction,
  admin: Actor,
  due: Due,
  { receivedOn, ...facts }: NewPayment & { receivedOn: string },
): Promise<Payment> {
  const { id } = await paymentFor(tx, admin, due, facts);
  return approvePayment(tx, admin, id, { receivedOn, amountPaise: facts.amountPaise });
}

export async function recordWaiver(
  tx: Transaction,
  admin: Actor,
  due: Due,
  waiver: Pick<Payment, 'reason'> & Partial<Payment>,
): Promise<Payment> {
  const payment = await paymentFor(tx, admin, due, { method: 'waiver', amountPaise: 0, reference: null });
  return saveDecision(tx, admin, payment, 'waived', { ...waiver, status: 'approved', decidedAt: tx.now });
}

/** For a subject that is erased unused. These hold no money and have no receipt, so the books lose nothing. */
export async function deleteWaivers(tx: Transaction, subjectId: string): Promise<void> {
  await tx.db
    .deleteFrom('payments')
    .where('subjectId', '=', subjectId)
    .where('method', 'in', ['waiver', 'free'])
    .execute();
  tx.markStale('payments');
}
