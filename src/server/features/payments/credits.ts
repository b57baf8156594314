import type { PaymentStatus } from '../../../shared/rules/stages.ts';
import { batchesOf } from '../../platform/batches.ts';
import type { Db, Row } from '../../platform/db/tables.ts';

type Payment = Row<'payments'>;

export interface StoredCredit {
  date: string;
  amountPaise: number;
  narration: string;
  /** Each payment that the credit pays has one of these as its `creditKey`. */
  keys: string[];
}

/** The states in which a payment uses up its part of a credit. */
const USING: PaymentStatus[] = ['underReview', 'approved', 'refunded'];
const LOOKUP_BATCH = 2000;

export function creditOf({ credit }: Pick<Payment, 'credit'>): StoredCredit | null {
  return JSON.parse(credit ?? 'null');
}

export async function paymentsWith(
  db: Db,
  column: 'reference' | 'creditKey',
  values: string[],
): Promise<Payment[]> {
  const found: Payment[] = [];
  for (const batch of batchesOf([...new Set(values)], LOOKUP_BATCH)) {
    found.push(
      ...(await db
        .selectFrom('payments')
        .selectAll()
        .where(column, 'in', batch)
        .where('status', 'in', USING)
        .execute()),
    );
  }
  return found;
}

export function leftOf(credit: Pick<StoredCredit, 'amountPaise'>, payments: Payment[]): number {
  return payments.reduce((left, { amountPaise }) => left - amountPaise, credit.amountPaise);
}

/**
 * By payment, how much of its credit no claim accounts for. It is never stored, since a later claim or a rejection
 * changes it. `unsaved` are matches that are not written yet.
 */
export async function unclaimedOf(
  db: Db,
  payments: Payment[],
  unsaved: Payment[] = [],
): Promise<Map<string, number>> {
  const keys = payments.flatMap((payment) => creditOf(payment)?.keys ?? []);
  const paid = [...(await paymentsWith(db, 'creditKey', keys)), ...unsaved];
  const unclaimed = new Map<string, number>();
  for (const payment of payments) {
    const credit = creditOf(payment);
    if (!credit) continue;
    const sharing = paid.filter(({ creditKey }) => credit.keys.includes(creditKey ?? ''));
    unclaimed.set(payment.id, Math.max(0, leftOf(credit, sharing)));
  }
  return unclaimed;
}
