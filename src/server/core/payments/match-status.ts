import { paymentStatuses } from '../../../shared/core/payments/statuses.ts';
import { type ClaimVerdict, isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import {
  type CreditColumns,
  columnsOfCredit,
  creditOf,
  findingOf,
  isSameTransfer,
  paymentsWith,
  referenceOf,
  STATUSES_USING_CREDIT,
  type StoredCredit,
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
  /** For a waiting claim: the credit that approving it spends, and what other payments leave of that. */
  source: { columns: CreditColumns; availablePaise: number } | null;
  /** Other accounts' payments with the same reference, in any state. */
  rivals: Payment[];
}

function usesCredit({ status }: Payment): boolean {
  return STATUSES_USING_CREDIT.includes(status);
}

/** Its own, or one that a statement showed with its reference but did not give it, or one that is already booked. */
function creditColumnsFor(claim: Payment, sameReference: Payment[]): CreditColumns | undefined {
  const finding = findingOf(claim);
  if (isMoneyGone(finding?.verdict)) return undefined;
  const holder = [claim, ...sameReference].find(
    (payment) => payment.creditKey && usesCredit(payment) && !isMoneyGone(findingOf(payment)?.verdict),
  );
  if (holder) {
    const { credit, creditKey, creditReference, creditDay } = holder;
    return { credit, creditKey, creditReference, creditDay };
  }
  if (!finding?.keys?.[0]) return undefined;
  const { date, amountPaise, keys } = finding;
  return columnsOfCredit({ date, amountPaise, narration: '', keys }, finding.keys[0], claim.reference);
}

/** `unsaved` are payments as they will be once a statement's matches are written. */
export async function readMatchStatuses(
  db: Db,
  payments: Payment[],
  unsaved: Payment[] = [],
): Promise<(payment: Payment) => MatchStatus> {
  const references = payments.flatMap((payment) => referenceOf(payment) ?? []);
  const creditKey = payments.flatMap((payment) => (creditOf(payment) ?? findingOf(payment))?.keys ?? []);
  const stored = await paymentsWith(
    db,
    { reference: references, creditReference: references, creditKey },
    paymentStatuses,
  );
  const related = [...new Map([...stored, ...unsaved].map((payment) => [payment.id, payment])).values()];
  // Two people's cheques can have one number.
  const transferOf = (payment: Payment): string | null =>
    payment.method === 'cheque' ? payment.creditReference : referenceOf(payment);
  const byReference = groupBy(related, (payment) => [transferOf(payment)]);
  const byKey = groupBy(related, (payment) => [payment.creditKey]);

  function paidBy(credit: StoredCredit, sameReference: Payment[]): Payment[] {
    const sharing = [
      ...credit.keys.flatMap((key) => byKey.get(key) ?? []),
      ...sameReference.filter((other) => other.creditReference && isSameTransfer(credit, creditOf(other))),
    ];
    return [...new Set(sharing)].filter(usesCredit);
  }

  function sourceOf(claim: Payment, sameReference: Payment[]): MatchStatus['source'] {
    const columns = claim.status === 'underReview' ? creditColumnsFor(claim, sameReference) : undefined;
    const credit = columns && creditOf(columns);
    if (!columns || !credit) return null;
    const approvedByEye = sameReference.filter(
      (other) => !claim.creditKey && !other.creditKey && usesCredit(other) && other.status !== 'underReview',
    );
    const others = [...paidBy(credit, sameReference), ...approvedByEye].filter(({ id }) => id !== claim.id);
    return { columns, availablePaise: Math.max(0, unspentPaiseOf(credit, others)) };
  }

  return (payment) => {
    const sameReference = byReference.get(transferOf(payment) ?? '') ?? [];
    const rivals = sameReference.filter((other) => payerKeyOf(other) !== payerKeyOf(payment));
    const isContested = payment.status === 'underReview' && rivals.some(usesCredit);
    const shown = findingOf(payment)?.verdict ?? null;
    // A dispute ends when either claim is decided against, or this one is approved.
    const found = shown === 'contested' && !isContested ? null : shown;
    const source = sourceOf(payment, sameReference);
    const credit = creditOf(payment);
    if (!credit || !usesCredit(payment)) {
      const isSpent = source?.availablePaise === 0;
      return { verdict: found ?? (isSpent ? 'referenceReused' : null), unclaimedPaise: 0, source, rivals };
    }
    // A claim that the credit is too small for takes all that is left.
    const short = sameReference.filter(
      (other) => !other.creditKey && usesCredit(other) && findingOf(other)?.verdict === 'referenceReused',
    );
    const left = unspentPaiseOf(credit, [...paidBy(credit, sameReference), ...short]);
    const byAmount = left > 0 ? 'largerCredit' : 'matched';
    return {
      verdict: found ?? (isContested ? 'contested' : byAmount),
      unclaimedPaise: Math.max(0, left),
      source,
      rivals,
    };
  };
}
