import { type ClaimVerdict, isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import type { Db } from '../../platform/db/tables.ts';
import { creditOf, type Finding, findingOf, leftOf, paymentsWith, referenceOf } from '../payments/credits.ts';
import { readStandings } from '../payments/standing.ts';
import type { Payment } from '../payments/tables.ts';
import { creditColumns, readCreditUse } from './credit-keys.ts';
import { groupBy } from './group-by.ts';
import { knownReversals } from './known-reversals.ts';
import type { Credit, Statement } from './read-statement.ts';
import type { Reversal } from './reversals.ts';

const WAITING_SHOWN = 2000;

interface Match {
  credit: Credit;
  /** Those that it pays, from this statement or an earlier one. */
  payments: Payment[];
  leftPaise: number;
}

interface Judged {
  payment: Payment;
  verdict: ClaimVerdict;
  /** The row of this statement that bears its reference, where that does not pay it. */
  credit: Credit | null;
}

export interface Reconciliation {
  matches: Match[];
  /** The payments of which this statement says something new. */
  changes: { before: Payment; after: Payment }[];
  /** By reference, the days of the reversals to remember. */
  reversedOn: Map<string, string>;
  waiting: Judged[];
  /** Approved payments that this statement speaks against. */
  flagged: Judged[];
}

/** The payments that a statement bears on, as they stand after what has been found so far. */
class Books {
  readonly changes = new Map<string, Reconciliation['changes'][number]>();
  readonly #byReference: Map<string, Payment[]>;

  constructor(payments: Payment[]) {
    this.#byReference = groupBy(payments, (payment) => [
      payment.method === 'upi' ? referenceOf(payment) : null,
    ]);
  }

  latest(payment: Payment): Payment {
    return this.changes.get(payment.id)?.after ?? payment;
  }

  claiming(references: string[]): Payment[] {
    const payments = new Set(references.flatMap((reference) => this.#byReference.get(reference) ?? []));
    return [...payments].map((payment) => this.latest(payment));
  }

  change(payment: Payment, columns: Partial<Payment>): Payment {
    const after = { ...this.latest(payment), ...columns };
    this.changes.set(payment.id, { before: this.changes.get(payment.id)?.before ?? payment, after });
    return after;
  }

  /** A reversal is final: no lesser finding replaces it. */
  find(payment: Payment, verdict: Finding['verdict'], { date, amountPaise }: Omit<Finding, 'verdict'>): void {
    if (findingOf(this.latest(payment))?.verdict === 'reversed') return;
    this.change(payment, { finding: JSON.stringify({ verdict, date, amountPaise } satisfies Finding) });
  }
}

/** A debit that is as large as a recorded refund is that refund, leaving the account. */
function isRefund(reversal: Reversal, books: Books): boolean {
  return books.claiming(reversal.references).some(({ refundPaise }) => refundPaise === reversal.amountPaise);
}

/** Flags the payments that are undone, and gives the reversals worth remembering. */
function applyReversals(reversals: Reversal[], books: Books): Map<string, string> {
  const reversedOn = new Map<string, string>();
  for (const reversal of reversals.filter((one) => !isRefund(one, books))) {
    const payments = books.claiming(reversal.references);
    for (const payment of payments) {
      const credit = creditOf(payment);
      // A credit that was attached by hand and has no reference is another transfer.
      if (credit && !payment.creditReference) continue;
      if (credit?.isRepeated && credit.date > reversal.date) continue;
      // An attempt that failed before the money came says nothing against it.
      if (credit && reversal.doubt === 'failed' && credit.date > reversal.date) continue;
      if (credit || reversal.isCertain || reversal.doubt === 'failed')
        books.find(payment, reversal.doubt, reversal);
    }
    if (reversal.doubt === 'failed' || (!reversal.isCertain && payments.length === 0)) continue;
    for (const reference of reversal.references)
      if (reversal.date > (reversedOn.get(reference) ?? '')) reversedOn.set(reference, reversal.date);
  }
  return reversedOn;
}

function withKnownReversal(credit: Credit, known: Map<string, string>): Credit {
  const days = credit.references.flatMap((reference) => known.get(reference) ?? []);
  const isReversed = days.some((day) => !credit.isRepeated || day >= credit.date);
  return isReversed ? { ...credit, doubt: 'reversed' } : credit;
}

/** Those already approved by eye come first, then the oldest. */
function byTurn(one: Payment, other: Payment): number {
  const turnOf = ({ status, createdAt }: Payment): string =>
    `${Number(status === 'underReview')}${createdAt}`;
  return turnOf(one).localeCompare(turnOf(other));
}

/** A credit pays claims up to its amount, but no waiting claim that another account disputes. It writes nothing. */
export async function reconcile(db: Db, statement: Statement): Promise<Reconciliation> {
  const ofCredits = statement.credits.flatMap(({ references }) => references);
  const references = [...ofCredits, ...statement.reversals.flatMap((reversal) => reversal.references)];
  const books = new Books(await paymentsWith(db, { reference: references, creditReference: references }));
  const known = await knownReversals(db, ofCredits);
  const credits = statement.credits.map((credit) => withKnownReversal(credit, known));
  const use = await readCreditUse(db, credits);
  const reversedOn = applyReversals(statement.reversals, books);

  const contested = new Set<string>();
  const shown = new Map<string, Credit>();
  // The credits that stand come last, so that they prevail over a failed attempt with the same reference.
  for (const credit of credits.toSorted((one, other) => Number(!one.doubt) - Number(!other.doubt))) {
    const claims = books.claiming(credit.references).sort(byTurn);
    for (const claim of claims) {
      shown.set(claim.id, credit);
      if (claim.creditKey) continue;
      const paid = use.paymentsOn(credit);
      const isWaiting = claim.status === 'underReview';
      const isDisputed = claims.some(
        ({ status, accountId }) => status === 'underReview' && accountId !== claim.accountId,
      );
      if (credit.doubt && (isWaiting || credit.doubt !== 'unbalanced'))
        books.find(claim, credit.doubt, credit);
      else if (isWaiting && isDisputed) {
        contested.add(claim.id);
        books.find(claim, 'contested', credit);
      } else if (claim.amountPaise > leftOf(credit, paid))
        books.find(claim, paid.length > 0 ? 'referenceReused' : 'wrongAmount', credit);
      else use.add(books.change(claim, creditColumns(credit, claim.reference)));
    }
  }
  const matches = credits.map((credit): Match => {
    if (isMoneyGone(credit.doubt) || credit.doubt === 'pending')
      return { credit, payments: [], leftPaise: 0 };
    const payments = use.paymentsOn(credit);
    return { credit, payments, leftPaise: Math.max(0, leftOf(credit, payments)) };
  });

  const touched = [...books.changes.values()];
  const changes = touched.filter(
    ({ before, after }) => before.creditKey !== after.creditKey || before.finding !== after.finding,
  );
  const underReview = await db
    .selectFrom('payments')
    .selectAll()
    .where('status', '=', 'underReview')
    .orderBy('createdAt')
    .limit(WAITING_SHOWN)
    .execute();
  const claims = underReview.map((stored) => books.latest(stored));
  const standingOf = await readStandings(
    db,
    claims,
    changes.map(({ after }) => after),
  );
  const debits = new Set(statement.debitReferences);
  const waiting = claims.map((payment): Judged => {
    const credit = shown.get(payment.id) ?? null;
    const verdict = contested.has(payment.id) ? 'contested' : standingOf(payment).verdict;
    if (verdict === 'matched' || verdict === 'largerCredit') return { payment, verdict, credit: null };
    if (verdict) return { payment, verdict, credit };
    if (!payment.reference) return { payment, verdict: 'noReference', credit };
    return { payment, verdict: debits.has(payment.reference) ? 'onlyDebit' : 'noCredit', credit };
  });
  const flagged = books.claiming(references).flatMap((payment): Judged[] => {
    const verdict = findingOf(payment)?.verdict;
    return payment.status === 'approved' && verdict
      ? [{ payment, verdict, credit: shown.get(payment.id) ?? null }]
      : [];
  });
  return { matches, changes, reversedOn, waiting, flagged };
}
