import { isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Credit, Movement } from './read-statement.ts';
import { transferReferences } from './statement-references.ts';

/** Money that the bank took back, or that never came. */
export interface Reversal extends Pick<Movement, 'date' | 'amountPaise' | 'references'> {
  doubt: 'reversed' | 'failed';
  /** False for an ordinary debit, which counts only against a payment that has its reference. */
  isCertain: boolean;
}

const WORDS =
  'rev|revsl|rvsl|rvrsl|reversal|reversed?|ret|rtn|return(?:ed)?|rrc|chargeback|chbk|dishonou?red|bounced?';
const REVERSAL = new RegExp(`\\b(?:${WORDS})\\b`, 'i');
/** Only the bank's own part of a credit's narration counts, since a payer's name or note may say anything. */
const RETURNED_TO_US = new RegExp(
  `^(?:(?:by|to|transfer|dep|tfr|upi|imps|neft|rtgs|mmt|cr)\\W+)*(?:${WORDS})(?:\\s*[/:-]|\\s+(?:of|upi|imps|neft|rtgs|\\d))`,
  'i',
);
const CHARGE = /\b(?:chgs?|chrgs?|charges?|[cis]?gst|commission|mdr)\b/i;

function isWordedAsReversal({ narration }: Movement): boolean {
  return REVERSAL.test(narration);
}

/** A bank's charge for a transfer bears the transfer's reference, and takes nothing back. */
function isCharge(debit: Movement): boolean {
  return CHARGE.test(debit.narration) && !isWordedAsReversal(debit) && debit.amountPaise < 100_00;
}

/** A number on this many credits that differ in their other numbers is an account's. */
const CREDITS_OF_AN_ACCOUNT = 3;

/** Gives the numbers of a row that can stand for its transfer alone. */
function ownReferencesIn(credits: Credit[]): (row: Movement) => string[] {
  const accountNumbers = new Set(
    [...groupBy(credits, ({ references }) => references)]
      .filter(
        ([, rows]) => new Set(rows.map(({ references }) => references.join())).size >= CREDITS_OF_AN_ACCOUNT,
      )
      .map(([reference]) => reference),
  );
  return ({ references }) =>
    transferReferences(references).filter((reference) => !accountNumbers.has(reference));
}

/** Of two rows that share a number. If each also has one of its own, the shared one may be an account's. */
function undoes(debit: Movement, credit: Movement): boolean {
  const [ofDebit, ofCredit] = [transferReferences(debit.references), transferReferences(credit.references)];
  const shared = ofDebit.filter((reference) => ofCredit.includes(reference)).length;
  const isAlike = shared === Math.min(ofDebit.length, ofCredit.length);
  return isAlike || debit.amountPaise === credit.amountPaise || isWordedAsReversal(debit);
}

/** A reversal that names no reference is placed only when one credit alone can be meant. */
function soleCreditFor(debit: Movement, credits: Credit[]): Credit[] {
  if (debit.references.length > 0 || !isWordedAsReversal(debit)) return [];
  const isCheque = /\b(?:chq|cheque|clg)\b/i.test(debit.narration);
  const alike = credits.filter(
    ({ date, references }) => date <= debit.date && !(isCheque && references.length > 0),
  );
  return alike.length === 1 ? alike : [];
}

export interface Reversals {
  reversals: Reversal[];
  /** The lines of debits that read as reversals, of a credit that is not in this statement. */
  strayReversals: number[];
}

/** Sets `doubt` on the credits that were taken back, and gives what may undo a payment from another statement. */
export function markReversals(credits: Credit[], debits: Movement[]): Reversals {
  for (const credit of credits) if (RETURNED_TO_US.test(credit.narration)) credit.doubt = 'reversed';
  const ownOf = ownReferencesIn(credits);
  const arrived = credits.filter(({ doubt }) => doubt !== 'failed' && doubt !== 'pending');
  const byReference = groupBy(arrived, ownOf);
  const byAmount = groupBy(arrived, ({ amountPaise }) => [String(amountPaise)]);
  const reversals: Reversal[] = [];
  const strayReversals: number[] = [];

  for (const credit of credits.filter((one) => isMoneyGone(one.doubt))) {
    const { date, amountPaise, doubt } = credit;
    const own = ownOf(credit);
    const standing = own
      .flatMap((reference) => byReference.get(reference) ?? [])
      .filter((other) => !other.doubt);
    // A failed attempt undoes nothing when the same transfer arrived afterwards.
    if (doubt === 'failed' && standing.some((other) => other.date >= date)) continue;
    for (const other of standing) other.doubt = doubt;
    const isCertain = doubt === 'reversed';
    reversals.push({
      date,
      amountPaise,
      references: own,
      doubt: isCertain ? 'reversed' : 'failed',
      isCertain,
    });
  }

  for (const debit of debits.filter((one) => !isCharge(one))) {
    const own = ownOf(debit);
    const sharing = [...new Set(own.flatMap((reference) => byReference.get(reference) ?? []))];
    const undone = [
      ...sharing.filter((credit) => undoes(debit, credit)),
      ...soleCreditFor(debit, byAmount.get(String(debit.amountPaise)) ?? []),
    ];
    const hasEarlier = undone.some(({ date }) => date <= debit.date);
    for (const credit of undone) {
      if (hasEarlier && credit.date > debit.date) credit.isRepeated = true;
      else credit.doubt = 'reversed';
    }
    if (undone.length === 0 && isWordedAsReversal(debit)) strayReversals.push(debit.line);
    if (undone.length === 0 && sharing.length > 0) continue;
    reversals.push({
      date: debit.date,
      amountPaise: debit.amountPaise,
      references: undone.length > 0 ? undone.flatMap(ownOf) : own,
      doubt: 'reversed',
      isCertain: undone.length > 0 || isWordedAsReversal(debit),
    });
  }
  return { reversals, strayReversals };
}
