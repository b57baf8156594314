import { sumPaise } from '../../../shared/core/payments/sum-paise.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { paymentsWith } from './credits.ts';
import { payerKeyOf } from './payers.ts';
import type { Payment } from './tables.ts';

/** A payer's claims are of one transfer if they have one reference, or have none and were sent together. */
function transferKeyOf(payment: Payment): string {
  return `${payerKeyOf(payment)} ${payment.reference ?? payment.originKey ?? payment.id}`;
}

/**
 * By id, the whole transfer of each waiting claim that is only a part of one. The bank shows the whole, which a treasurer
 * who approves by eye could book for each part. Once a statement has given a claim its credit, that sets the limit.
 */
export async function readSharedTransfers(db: Db, payments: Payment[]): Promise<Map<string, number>> {
  const claims = payments.filter(({ status, creditKey }) => status === 'underReview' && !creditKey);
  const related = await paymentsWith(db, {
    reference: claims.flatMap(({ reference }) => reference ?? []),
    originKey: claims.flatMap(({ reference, originKey }) => (reference ? [] : (originKey ?? []))),
  });
  const transfers = groupBy(related, (payment) => [transferKeyOf(payment)]);
  const totals = new Map<string, number>();
  for (const claim of claims) {
    const parts = transfers.get(transferKeyOf(claim)) ?? [];
    if (parts.length > 1) totals.set(claim.id, sumPaise(parts));
  }
  return totals;
}
