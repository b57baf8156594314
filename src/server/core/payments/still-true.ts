import type { PaymentStatus } from '../../../shared/core/payments/statuses.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { always, promptOr, type Rule, type Rules, type StoredMessage } from '../inbox/rules.ts';

/** A message does not name its payment. It was written just after the decision, in the same change. */
function findDecided(
  db: Db,
  { accountId, createdAt }: StoredMessage,
  statuses: PaymentStatus[],
): Promise<Row<'payments'> | undefined> {
  return db
    .selectFrom('payments')
    .selectAll()
    .where('accountId', '=', accountId)
    .where('status', 'in', statuses)
    .where('decidedAt', '<=', createdAt)
    .orderBy('decidedAt', 'desc')
    .executeTakeFirst();
}

const untilTriedAgain: Rule = async (db, message) => {
  const rejected = await findDecided(db, message, ['rejected']);
  if (!rejected) return false;
  const later = db
    .selectFrom('payments')
    .select('id')
    .where('profileId', '=', rejected.profileId)
    .where('createdAt', '>', rejected.createdAt);
  const unpaid = await db
    .selectFrom('profiles')
    .select('id')
    .where('id', '=', rejected.profileId)
    .where('review', '=', 'draft')
    .where('createdAt', '<=', message.createdAt)
    .where((eb) => eb.not(eb.exists(later)))
    .executeTakeFirst();
  return unpaid !== undefined;
};

const whileApproved: Rule = async (db, message) =>
  (await findDecided(db, message, ['approved', 'refunded', 'cancelled']))?.status === 'approved';

const untilDecided: Rule = async (db, { aboutAccountId, createdAt }) => {
  const claim = await db
    .selectFrom('payments')
    .select('status')
    .where('accountId', '=', aboutAccountId)
    .where('createdAt', '<=', createdAt)
    .orderBy('createdAt', 'desc')
    .executeTakeFirst();
  return claim?.status === 'underReview';
};

const whileReceiptStands: Rule = async (db, { values }) => {
  const payment = await db
    .selectFrom('payments')
    .select('status')
    .where('receiptNumber', '=', String(values.receipt))
    .executeTakeFirst();
  return payment?.status === 'approved';
};

export const paymentRules = {
  paymentWaiting: promptOr(untilDecided),
  paymentRejected: untilTriedAgain,
  paymentApproved: promptOr(whileApproved),
  feeWaived: promptOr(whileApproved),
  paymentRefunded: always,
  paymentCancelled: always,
  paymentReversed: promptOr(whileReceiptStands),
  ownPaymentHandled: always,
} satisfies Rules;
