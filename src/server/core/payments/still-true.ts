import { findRow } from '../../platform/db/rows.ts';
import { promptOr, type Rule, type Rules, type RuleWithFeatures } from '../inbox/rules.ts';
import { findPurpose } from './handlers.ts';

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

/** Until the payer, or a relative, tries again to pay for the same thing. */
const untilTriedAgain: RuleWithFeatures = async (db, { createdAt, values }, features) => {
  const failed = await findRow(db, 'payments', { id: String(values.paymentId) });
  if (!failed) return true;
  const alike = (await findPurpose(features, failed.purpose)?.listSameSubjects?.(db, failed)) ?? [];
  const retry = await db
    .selectFrom('payments')
    .select('id')
    .where('subjectId', 'in', [failed.subjectId, ...alike])
    .where('createdAt', '>', createdAt)
    .executeTakeFirst();
  return !retry;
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
