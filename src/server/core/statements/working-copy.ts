import { groupBy } from '../../platform/group-by.ts';
import { type Finding, findingOf, referenceOf } from '../payments/credits.ts';
import type { Payment } from '../payments/tables.ts';

export interface Change {
  before: Payment;
  after: Payment;
}

/** The payments that a statement mentions, with the changes found so far. Nothing is saved here. */
export class WorkingCopy {
  readonly #changes = new Map<string, Change>();
  readonly #byReference: Map<string, Payment[]>;

  constructor(payments: Payment[]) {
    this.#byReference = groupBy(payments, (payment) => [
      payment.method === 'upi' ? referenceOf(payment) : null,
    ]);
  }

  latest(payment: Payment): Payment {
    return this.#changes.get(payment.id)?.after ?? payment;
  }

  withReferences(references: string[]): Payment[] {
    const payments = new Set(references.flatMap((reference) => this.#byReference.get(reference) ?? []));
    return [...payments].map((payment) => this.latest(payment));
  }

  change(payment: Payment, columns: Partial<Payment>): Payment {
    const after = { ...this.latest(payment), ...columns };
    this.#changes.set(payment.id, { before: this.#changes.get(payment.id)?.before ?? payment, after });
    return after;
  }

  toSave(): Change[] {
    return [...this.#changes.values()].filter(
      ({ before, after }) => before.creditKey !== after.creditKey || before.finding !== after.finding,
    );
  }

  /** A reversal is final: no lesser finding replaces it. */
  setFinding(
    payment: Payment,
    verdict: Finding['verdict'],
    { date, amountPaise }: Omit<Finding, 'verdict'>,
    keys?: string[],
  ): void {
    if (findingOf(this.latest(payment))?.verdict === 'reversed') return;
    this.change(payment, { finding: JSON.stringify({ verdict, date, amountPaise, keys } satisfies Finding) });
  }
}
