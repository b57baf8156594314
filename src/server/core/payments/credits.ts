import type { PaymentStatus } from '../../../shared/core/payments/statuses.ts';
import { type ClaimVerdict, isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import { DAY } from '../../../shared/platform/dates.ts';
import { batchesOf } from '../../platform/batches.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Payment } from './tables.ts';

export interface StoredCredit {
  date: string;
  amountPaise: number;
  narration: string;
  /** Each payment that the credit pays has one of these as its `creditKey`. */
  keys: string[];
  /** The bank credited it again after a reversal, which therefore does not undo it. */
  isRepeated?: boolean | undefined;
}

/** What a statement showed against a payment. It holds no narration, which may be somebody else's. */
export interface Finding {
  verdict: ClaimVerdict;
  date: string;
  amountPaise: number;
  /** Of a credit that did arrive, with the claim's own first. Approving the claim spends that credit. */
  keys?: string[] | undefined;
}

export type CreditColumns = Pick<Payment, 'credit' | 'creditKey' | 'creditReference' | 'creditDay'>;
type Dated = Pick<StoredCredit, 'date' | 'amountPaise'>;

export function creditDayOf({ date, amountPaise }: Dated): string {
  return `${date} ${amountPaise}`;
}

export function columnsOfCredit(
  credit: StoredCredit,
  creditKey: string,
  creditReference: string | null,
): CreditColumns {
  return { credit: JSON.stringify(credit), creditKey, creditReference, creditDay: creditDayOf(credit) };
}

/** How far apart two records may date one transfer. */
export const TRANSFER_DAYS = 10;

export function daysBetween(one: string, other: string): number {
  return Math.abs(Date.parse(one) - Date.parse(other)) / DAY;
}

/**
 * For two credits that share a number. Another export may date a transfer a few days differently. Weeks apart, the
 * number is the account or phone of someone who pays the same amount again.
 */
export function isSameTransfer(one: Dated, other: Dated | null): boolean {
  return one.amountPaise === other?.amountPaise && daysBetween(one.date, other.date) <= TRANSFER_DAYS;
}

/** The states in which a payment uses up its part of a credit. In the others it keeps the credit only as a record. */
export const STATUSES_USING_CREDIT: PaymentStatus[] = ['underReview', 'approved', 'refunded'];
const LOOKUP_BATCH = 2000;
const lookupColumns = ['reference', 'creditReference', 'creditKey', 'creditDay', 'originKey'] as const;

export function creditOf({ credit }: Pick<Payment, 'credit'>): StoredCredit | null {
  return JSON.parse(credit ?? 'null');
}

export function findingOf({ finding }: Pick<Payment, 'finding'>): Finding | null {
  return JSON.parse(finding ?? 'null');
}

/** A credit pays the claim, so nothing else can be booked in its place. */
export function isMatched(claim: Payment): boolean {
  return !!claim.creditKey && !isMoneyGone(findingOf(claim)?.verdict);
}

/** The bank's reference, or else the one that was claimed. */
export function referenceOf({ creditReference, reference }: Payment): string | null {
  return creditReference ?? reference;
}

/** The payments, in any of `states`, that have one of the values in its column. */
export async function paymentsWith(
  db: Db,
  values: Partial<Record<(typeof lookupColumns)[number], string[]>>,
  states: readonly PaymentStatus[] = STATUSES_USING_CREDIT,
): Promise<Payment[]> {
  const found = new Map<string, Payment>();
  for (const column of lookupColumns) {
    for (const batch of batchesOf([...new Set(values[column])], LOOKUP_BATCH)) {
      const payments = await db.selectFrom('payments').selectAll().where(column, 'in', batch).execute();
      for (const payment of payments) if (states.includes(payment.status)) found.set(payment.id, payment);
    }
  }
  return [...found.values()];
}

export function unspentPaiseOf(credit: Pick<StoredCredit, 'amountPaise'>, payments: Payment[]): number {
  return payments.reduce((left, { amountPaise }) => left - amountPaise, credit.amountPaise);
}
