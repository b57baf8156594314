import { paymentStatuses } from '../../../shared/core/payments/statuses.ts';
import type { ClaimVerdict } from '../../../shared/core/payments/verdicts.ts';
import type { Db } from '../../platform/db/tables.ts';
import { creditOf, findingOf, leftOf, paymentsWith, referenceOf, USING } from './credits.ts';
import type { Payment } from './tables.ts';

/** It is never stored, since a later claim or a rejection changes it. */
export interface Standing {
  /** What the statements so far say of it. Only `matched` joins the one press. */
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
export async function readStandings(
  db: Db,
  payments: Payment[],
  unsaved: Payment[] = [],
): Promise<(payment: Payment) => Standing> {
  const references = payments.flatMap((payment) => referenceOf(payment) ?? []);
  const creditKey = payments.flatMap((payment) => creditOf(payment)?.keys ?? []);
  const stored = await paymentsWith(
    db,
    { reference: references, creditReference: references, creditKey },
    paymentStatuses,
  );
  const related = [...new Map([...stored, ...unsaved].map((payment) => [payment.id, payment])).values()];
  const using = related.filter(({ status }) => USING.includes(status));

  return (payment) => {
    const [credit, reference] = [creditOf(payment), referenceOf(payment)];
    const rivals = related.filter(
      (other) => reference && referenceOf(other) === reference && other.accountId !== payment.accountId,
    );
    const isContested =
      payment.status === 'underReview' && rivals.some(({ status }) => USING.includes(status));
    const shown = findingOf(payment)?.verdict ?? null;
    // A dispute ends when either claim is decided against, or this one is approved.
    const found = shown === 'contested' && !isContested ? null : shown;
    if (!credit || !USING.includes(payment.status)) return { verdict: found, unclaimedPaise: 0, rivals };
    const sharing = using.filter((other) => sharesCredit(payment, other, credit.keys));
    const left = leftOf(credit, sharing);
    const byAmount = left > 0 ? 'largerCredit' : 'matched';
    return {
      verdict: found ?? (isContested ? 'contested' : byAmount),
      unclaimedPaise: Math.max(0, left),
      rivals,
    };
  };
}
