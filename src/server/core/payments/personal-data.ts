import type { Account } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';

export async function personalData({ db }: Services, { id }: Account): Promise<object> {
  const payments = await db
    .selectFrom('payments')
    .select(['profileId', 'payerName', 'gender', 'method', 'receivedOn', 'takenBy', 'credit'])
    .select(['receiptNumber', 'receipt', 'refundPaise', 'refundedOn', 'cancelledOn'])
    .select(['amountPaise', 'reference', 'note', 'status', 'reason', 'createdAt', 'decidedAt'])
    .select(['claimedReference', 'creditReference', 'finding', 'shortPaise', 'ownActAt'])
    .where('accountId', '=', id)
    .execute();
  return {
    // The credit of a claim that failed may be somebody else's.
    payments: payments.map((payment) =>
      payment.status === 'rejected' || payment.status === 'cancelled'
        ? { ...payment, credit: null, creditReference: null }
        : payment,
    ),
  };
}
