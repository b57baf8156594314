import { findRow, listRows } from '../../platform/db/rows.ts';
import { promptOr, type Rule, type Rules } from '../inbox/rules.ts';

/** A message of the first release does not name its payment. It was written just after the claim. */
const untilDecided: Rule = async (db, { aboutAccountId, createdAt, values }) => {
  const claim = await db
    .selectFrom('payments')
    .select('status')
    .where((eb) =>
      values.paymentId ? eb('id', '=', String(values.paymentId)) : eb('accountId', '=', aboutAccountId),
    )
    .where('createdAt', '<=', createdAt)
    .orderBy('createdAt', 'desc')
    .executeTakeFirst();
  return claim?.status === 'underReview';
};

const whileApproved: Rule = async (db, { values }) =>
  (await findRow(db, 'payments', { id: String(values.paymentId) }))?.status === 'approved';

/** Until the payer tries again for the same purpose. */
const untilTriedAgain: Rule = async (db, { accountId, createdAt, values }) => {
  const failed = await findRow(db, 'payments', { id: String(values.paymentId) });
  const payments = failed ? await listRows(db, 'payments', { accountId, purpose: failed.purpose }) : [];
  return !payments.some((payment) => payment.createdAt > createdAt);
};

const whileReceiptStands: Rule = async (db, { values }) =>
  (await findRow(db, 'payments', { receiptNumber: String(values.receipt) }))?.status === 'approved';

export const paymentRules = {
  paymentWaiting: promptOr(untilDecided),
  paymentReversed: promptOr(whileReceiptStands),
  paymentReceived: promptOr(whileApproved),
  paymentWaived: promptOr(whileApproved),
  paymentNotFound: untilTriedAgain,
  chequeBounced: untilTriedAgain,
} satisfies Rules;
