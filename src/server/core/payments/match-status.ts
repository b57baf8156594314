import { paymentStatuses } from '../../../shared/core/payments/statuses.ts';
import type { ClaimVerdict } from '../../../shared/core/payments/verdicts.ts';
import type { Db } from '../../platform/db/tables.ts';
import {
  creditOf,
  findingOf,
  paymentsWith,
  referenceOf,
  STATUSES_USING_CREDIT,
  unspentPaiseOf,
} from './credits.ts';
import { payerKeyOf } from './payers.ts';
import type { Payment } from './tables.ts';

/** How a payment compares with the bank's statements. It is never stored, since a later claim or a rejection changes it. */
export interface MatchStatus {
  /** What the statements so far say of it. Only `matched` claims are approved in bulk. */
  verdict: ClaimVerdict | null;
  /** The part of its credit that no claim accounts for. */
  unclaimedPaise: number;
  /** Other accounts' payments with the same reference, in any state. */
  rivals: Payment[];
}

function sharesCredit(payment: Payment, other: Payment, keys: string[]): boolean {
  if (keys.includes(other.creditKey ?? '')) return true;
  return (
    payment.creditReference !== null &&
    payment.creditReference === other.creditReference &&
    creditOf(payment)?.amountPaise === creditOf(other)?.amountPaise
  );
}

/** `unsaved` are payments as they will be once a statement's matches are written. */
export async function readMatchStatuses(
  db: Db,
  payments: Payment[],
  unsaved: Payment[] = [],
): Promise<(payment: Payment) => MatchStatus> {
  const references = payments.flatMap((payment) => referenceOf(payment) ?? []);
  const creditKey = payments.flatMap((payment) => creditOf(payment)?.keys ?? []);
  const stored = await paymentsWith(
    db,
    { reference: references, creditReference: references, creditKey },
    paymentStatuses,
  );
  const related = [...new Map([...stored, ...unsaved].map((payment) => [payment.id, payment])).values()];
  const using = related.filter(({ status }) => STATUSES_USING_CREDIT.includes(status));

  return (payment) => {
    const [credit, reference] = [creditOf(payment), referenceOf(payment)];
    const rivals = related.filter(
      (other) => reference && referenceOf(other) === reference && payerKeyOf(other) !== payerKeyOf(payment),
    );
    const isContested =
      payment.status === 'underReview' && rivals.some(({ status }) => STATUSES_USING_CREDIT.includes(status));
    const shown = findingOf(payment)?.verdict ?? null;
    // A dispute ends when either claim is decided against, or this one is approved.
    const found = shown === 'contested' && !isContested ? null : shown;
    if (!credit || !STATUSES_USING_CREDIT.includes(payment.status))
      return { verdict: found, unclaimedPaise: 0, rivals };
    const sharing = using.filter((other) => sharesCredit(payment, other, credit.keys));
    const left = unspentPaiseOf(credit, sharing);
    const byAmount = left > 0 ? 'largerCredit' : 'matched';
    return {
      verdict: found ?? (isContested ? 'contested' : byAmount),
      unclaimedPaise: Math.max(0, left),
      rivals,
    };
  };
}
