import { type ClaimVerdict, isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import type { Db } from '../../platform/db/tables.ts';
import { findingOf, unspentPaiseOf } from '../payments/credits.ts';
import { readMatchStatuses } from '../payments/match-status.ts';
import { payerKeyOf } from '../payments/payers.ts';
import type { Payment } from '../payments/tables.ts';
import { applyBareReversals, applyReversals, withKnownReversal } from './apply-reversals.ts';
import { type CreditUse, creditColumns, keysFor, readCreditUse, reversalNamesOf } from './credit-keys.ts';
import { knownReversals } from './known-reversals.ts';
import { identifyCredits } from './other-exports.ts';
import type { Credit, Statement } from './read-statement.ts';
import { readRecordedCheques } from './recorded-by-hand.ts';
import { type Change, WorkingCopy } from './working-copy.ts';

const WAITING_SHOWN = 5000;

export interface Match {
  credit: Credit;
  /** Those that it pays, from this statement or an earlier one. */
  payments: Payment[];
  leftPaise: number;
  /** Without what claims of its reference would take, though it does not match them. */
  bookablePaise: number;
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
  changes: Change[];
  /** By reference, the days of the reversals to remember. */
  reversedOn: Map<string, string>;
  waiting: JudgedPayment[];
  /** Approved payments that this statement speaks against. */
  flagged: JudgedPayment[];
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
      // One that was approved for more than the credit holds has still spent it.
      const overdrawn = claims.filter(
        (other) =>
          claim.status === 'underReview' && other.status !== 'underReview' && !copy.latest(other).creditKey,
      );
      const paid = [...use.paymentsOn(credit), ...overdrawn];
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

/** A cheque that is in the books takes the credit by which it cleared. */
async function applyCheques(db: Db, credits: Credit[], copy: WorkingCopy, use: CreditUse): Promise<void> {
  const chequesOf = await readRecordedCheques(db, credits);
  for (const credit of credits.filter(({ doubt }) => doubt !== 'failed' && doubt !== 'pending')) {
    if (!credit.chequeNumbers || use.paymentsOn(credit).length > 0) continue;
    for (const cheque of chequesOf(credit)) use.add(copy.change(cheque, creditColumns(credit, null)));
  }
}

function matchOf(credit: Credit, copy: WorkingCopy, use: CreditUse): Match {
  if (isMoneyGone(credit.doubt) || credit.doubt === 'pending')
    return { credit, payments: [], leftPaise: 0, bookablePaise: 0 };
  const payments = use.paymentsOn(credit);
  const unmatched = copy.withReferences(credit.references).filter(({ creditKey }) => !creditKey);
  return {
    credit,
    payments,
    leftPaise: Math.max(0, unspentPaiseOf(credit, payments)),
    bookablePaise: Math.max(0, unspentPaiseOf(credit, [...payments, ...unmatched])),
  };
}

/** Oldest first. Where too many wait, those that the statement mentions are kept. */
async function readWaitingClaims(db: Db, mentioned: Payment[], purpose?: string): Promise<Payment[]> {
  const oldest = await db
    .selectFrom('payments')
    .selectAll()
    .where('status', '=', 'underReview')
    .where((eb) => (purpose ? eb('purpose', '=', purpose) : eb.lit(true)))
    .orderBy('createdAt')
    .limit(WAITING_SHOWN)
    .execute();
  if (oldest.length < WAITING_SHOWN) return oldest;
  const waiting = [...mentioned.filter(({ status }) => status === 'underReview'), ...oldest];
  return [...new Map(waiting.map((claim) => [claim.id, claim])).values()]
    .slice(0, WAITING_SHOWN)
    .sort(byPriority);
}

/** Every waiting claim gets a verdict, whether or not the statement mentions it. */
async function judgeWaiting(
  db: Db,
  underReview: Payment[],
  copy: WorkingCopy,
  mentions: Mentions,
  debitReferences: Set<string>,
): Promise<JudgedPayment[]> {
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

/** Compares a statement with the payments of every purpose. With `purpose`, it lists only those. It writes nothing. */
export async function reconcile(db: Db, statement: Statement, purpose?: string): Promise<Reconciliation> {
  const references = [...statement.credits, ...statement.reversals].flatMap((row) => row.references);
  const use = await readCreditUse(db, statement.credits, references);
  const copy = new WorkingCopy(use.stored);
  const identified = identifyCredits(statement.credits, use);
  const known = await knownReversals(db, identified.flatMap(reversalNamesOf));
  const credits = identified.map((credit) => withKnownReversal(credit, known));

  await applyCheques(db, credits, copy, use);
  const reversedOn = applyReversals(statement.reversals, copy);
  const undone = applyBareReversals(credits, copy, use, reversedOn);
  const mentions = applyCredits(credits, copy, use);
  const isListed = (payment: Payment): boolean => !purpose || payment.purpose === purpose;
  const flagged = [...copy.withReferences(references), ...undone].flatMap((payment): JudgedPayment[] => {
    const verdict = findingOf(payment)?.verdict;
    return payment.status === 'approved' && verdict && isListed(payment)
      ? [{ payment, verdict, credit: mentions.credits.get(payment.id) ?? null }]
      : [];
  });
  const claims = await readWaitingClaims(db, use.stored.filter(isListed), purpose);
  return {
    matches: credits.map((credit) => matchOf(credit, copy, use)),
    changes: copy.toSave(),
    reversedOn,
    waiting: await judgeWaiting(db, claims, copy, mentions, new Set(statement.debitReferences)),
    flagged,
  };
}
