import type { PaymentStatus } from '../../../shared/core/payments/statuses.ts';
import { promptOr, type Rule, type Rules, type StoredMessage } from '../../core/inbox/rules.ts';
import type { Payment } from '../../core/payments/tables.ts';
import { findRow, listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { FEE } from './fee.ts';

/** A message does not name its payment. It was written just after the decision, in the same change. */
function findDecided(
  db: Db,
  { accountId, createdAt }: StoredMessage,
  statuses: PaymentStatus[],
): Promise<Payment | undefined> {
  return db
    .selectFrom('payments')
    .selectAll()
    .where('accountId', '=', accountId)
    .where('purpose', '=', FEE)
    .where('status', 'in', statuses)
    .where('decidedAt', '<=', createdAt)
    .orderBy('decidedAt', 'desc')
    .executeTakeFirst();
}

const untilTriedAgain: Rule = async (db, message) => {
  const rejected = await findDecided(db, message, ['rejected']);
  if (!rejected) return false;
  const profile = await findRow(db, 'profiles', { id: rejected.subjectId, review: 'draft' });
  if (!profile || profile.createdAt > message.createdAt) return false;
  const payments = await listRows(db, 'payments', { subjectId: profile.id });
  return !payments.some(({ createdAt }) => createdAt > rejected.createdAt);
};

const whileApproved: Rule = async (db, message) =>
  (await findDecided(db, message, ['approved', 'refunded', 'cancelled']))?.status === 'approved';

export const feeRules = {
  paymentRejected: untilTriedAgain,
  paymentApproved: promptOr(whileApproved),
  feeWaived: promptOr(whileApproved),
} satisfies Rules;
