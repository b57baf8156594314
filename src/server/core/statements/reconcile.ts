import { type ClaimVerdict, isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import {
  creditOf,
  type Finding,
  findingOf,
  paymentsWith,
  referenceOf,
  unspentPaiseOf,
} from '../payments/credits.ts';
import { readMatchStatuses } from '../payments/match-status.ts';
import { payerKeyOf } from '../payments/payers.ts';
import type { Payment } from '../payments/tables.ts';
import { type CreditUse, creditColumns, keysFor, readCreditUse } from './credit-keys.ts';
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

interface JudgedPayment {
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
  waiting: JudgedPayment[];
  /** Approved payments that this statement speaks against. */
  flagged: JudgedPayment[];
}

/** The payments that a statement mentions, with the changes found so far. Nothing is saved here. */
class WorkingCopy {
  readonly #changes = new Map<string, Reconciliation['changes'][number]>();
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

  toSave(): Reconciliation['changes'] {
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

/** A debit that is as large as a recorded refund is that refund, leaving the account. */
function isRefund(reversal: Reversal, copy: WorkingCopy): boolean {
  return copy
    .withReferences(reversal.references)
    .some(({ refundPaise }) => refundPaise === reversal.amountPaise);
}

/** Flags the payments that are undone, and gives the reversals worth remembering. */
function applyReversals(reversals: Reversal[], copy: WorkingCopy): Map<string, string> {
  const reversedOn = new Map<string, string>();
  for (const reversal of reversals.filter((one) => !isRefund(one, copy))) {
    const payments = copy.withReferences(reversal.references);
    for (const payment of payments) {
      const credit = creditOf(payment);
      // A credit that was attached by hand and has no reference is another transfer.
      if (credit && !payment.creditReference) continue;
      if (credit?.isRepeated && credit.date > reversal.date) continue;
      // An attempt that failed before the money came says nothing against it.
      if (credit && reversal.doubt === 'failed' && credit.date > reversal.date) continue;
      if (credit || reversal.isCertain || reversal.doubt === 'failed')
        copy.setFinding(payment, reversal.doubt, reversal);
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

/** Those already approved without a statement come first, then the oldest. */
function byPriority(one: Payment, other: Payment): number {
  const priorityOf = ({ status, createdAt }: Payment): string =>
    `${Number(status === 'underReview')}${createdAt}`;
  return priorityOf(one).localeCompare(priorityOf(other));
}

interface Mentions {
  /** By payment id, the credit that bears its reference. */
  credits: Map<string, Credit>;
  /** The ids of waiting claims whose reference another account also claims. */
  contested: Set<string>;
}

/** A credit pays claims up to its amount, but no waiting claim that another account disputes. */
function applyCredits(credits: Credit[], copy: WorkingCopy, use: CreditUse): Mentions {
  const mentions: Mentions = { credits: new Map(), contested: new Set() };
  // Sound credits come last, so that they prevail over a failed attempt with the same reference.
  for (const credit of credits.toSorted((one, other) => Number(!one.doubt) - Number(!other.doubt))) {
    const claims = copy.withReferences(credit.references).sort(byPriority);
    for (const claim of claims) {
      mentions.credits.set(claim.id, credit);
      if (claim.creditKey) continue;
      const paid = use.paymentsOn(credit);
      const keys =
        !credit.doubt || credit.doubt === 'unbalanced' ? keysFor(credit, claim.reference) : undefined;
      const isWaiting = claim.status === 'underReview';
      const isDisputed = claims.some(
        (other) => other.status === 'underReview' && payerKeyOf(other) !== payerKeyOf(claim),
      );
      if (credit.doubt && (isWaiting || credit.doubt !== 'unbalanced'))
        copy.setFinding(claim, credit.doubt, credit, keys);
      else if (isWaiting && isDisputed) {
        mentions.contested.add(claim.id);
        copy.setFinding(claim, 'contested', credit, keys);
      } else if (claim.amountPaise > unspentPaiseOf(credit, paid))
        copy.setFinding(claim, paid.length > 0 ? 'referenceReused' : 'wrongAmount', credit, keys);
      else use.add(copy.change(claim, creditColumns(credit, claim.reference)));
    }
  }
  return mentions;
}

function matchOf(credit: Credit, use: CreditUse): Match {
  if (isMoneyGone(credit.doubt) || credit.doubt === 'pending') return { credit, payments: [], leftPaise: 0 };
  const payments = use.paymentsOn(credit);
  return { credit, payments, leftPaise: Math.max(0, unspentPaiseOf(credit, payments)) };
}

/** Every waiting claim gets a verdict, whether or not the statement mentions it. */
async function judgeWaiting(
  db: Db,
  copy: WorkingCopy,
  mentions: Mentions,
  debitReferences: Set<string>,
): Promise<JudgedPayment[]> {
  const underReview = await db
    .selectFrom('payments')
    .selectAll()
    .where('status', '=', 'underReview')
    .orderBy('createdAt')
    .limit(WAITING_SHOWN)
    .execute();
  const claims = underReview.map((stored) => copy.latest(stored));
  const matchStatusOf = await readMatchStatuses(
    db,
    claims,
    copy.toSave().map(({ after }) => after),
  );
  return claims.map((payment): JudgedPayment => {
    const credit = mentions.credits.get(payment.id) ?? null;
    const verdict = mentions.contested.has(payment.id) ? 'contested' : matchStatusOf(payment).verdict;
    if (verdict === 'matched' || verdict === 'largerCredit') return { payment, verdict, credit: null };
    if (verdict) return { payment, verdict, credit };
    if (!payment.reference) return { payment, verdict: 'noReference', credit };
    return { payment, verdict: debitReferences.has(payment.reference) ? 'onlyDebit' : 'noCredit', credit };
  });
}

/** Compares a statement with the payments. It writes nothing. */
export async function reconcile(db: Db, statement: Statement): Promise<Reconciliation> {
  const ofCredits = statement.credits.flatMap(({ references }) => references);
  const references = [...ofCredits, ...statement.reversals.flatMap((reversal) => reversal.references)];
  const copy = new WorkingCopy(
    await paymentsWith(db, { reference: references, creditReference: references }),
  );
  const known = await knownReversals(db, ofCredits);
  const credits = statement.credits.map((credit) => withKnownReversal(credit, known));
  const use = await readCreditUse(db, credits);

  const reversedOn = applyReversals(statement.reversals, copy);
  const mentions = applyCredits(credits, copy, use);
  const flagged = copy.withReferences(references).flatMap((payment): JudgedPayment[] => {
    const verdict = findingOf(payment)?.verdict;
    return payment.status === 'approved' && verdict
      ? [{ payment, verdict, credit: mentions.credits.get(payment.id) ?? null }]
      : [];
  });
  return {
    matches: credits.map((credit) => matchOf(credit, use)),
    changes: copy.toSave(),
    reversedOn,
    waiting: await judgeWaiting(db, copy, mentions, new Set(statement.debitReferences)),
    flagged,
  };
}
