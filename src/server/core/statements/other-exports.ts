import type { KnownCredit } from '../../../shared/core/statements/contract.ts';
import { groupBy } from '../../platform/group-by.ts';
import { creditDayOf, creditOf } from '../payments/credits.ts';
import type { Payment } from '../payments/tables.ts';
import { type CreditUse, narrationKeyOf } from './credit-keys.ts';
import type { Credit } from './read-statement.ts';

// A credit without a reference is known only by its day, amount and words, and two exports may word it differently.

const BANK_WORDS = /^(?:transfer|from|neft|imps|rtgs|credit|deposit|bank|payment|cheque|clearing)$/;

function telltalesOf(...texts: (string | null | undefined)[]): string[] {
  const words =
    texts
      .join(' ')
      .toLowerCase()
      .match(/[\p{L}\p{M}]{4,}|[1-9]\d{2,}/gu) ?? [];
  return words.filter((word) => !BANK_WORDS.test(word));
}

/** How well a payment's credit, of the same day and amount, fits this one. At 0 they are two credits. */
export function likenessOf(credit: KnownCredit, payment: Payment): number {
  const withReference = [credit.references.length > 0, !!payment.creditReference].filter(Boolean).length;
  if (withReference === 2) return 0;
  const stored = telltalesOf(creditOf(payment)?.narration, payment.creditReference, payment.reference);
  const own = telltalesOf(credit.narration, ...credit.references, ...(credit.chequeNumbers ?? []));
  return own.filter((word) => stored.includes(word)).length + (withReference === 0 ? 1 : 0);
}

/** Numbers identical credits that have no reference, and gives `sameAs` to those booked from another export. */
export function identifyCredits(credits: Credit[], use: CreditUse): Credit[] {
  const identified = credits.map((credit) => ({ ...credit }));
  const arrived = identified.filter(({ doubt }) => doubt !== 'failed' && doubt !== 'pending');
  const bare = arrived.filter(({ references }) => references.length === 0);
  for (const twins of groupBy(bare, (credit) => [narrationKeyOf(credit)]).values())
    for (const [occurrence, credit] of twins.entries()) credit.occurrence = occurrence;

  const paid = new Map(arrived.map((credit) => [credit, use.paymentsOn(credit)]));
  const placed = new Set([...paid.values()].flat().map(({ creditKey }) => creditKey));
  const unpaid = groupBy(arrived, (credit) => [paid.get(credit)?.length ? null : creditDayOf(credit)]);
  const pairs = use.stored
    .filter(({ creditKey }) => creditKey && !placed.has(creditKey))
    .flatMap((payment) =>
      (unpaid.get(payment.creditDay ?? '') ?? []).flatMap((credit) => {
        const likeness = likenessOf(credit, payment);
        return likeness > 0 ? [{ credit, key: payment.creditKey ?? '', likeness }] : [];
      }),
    );
  for (const { credit, key } of pairs.sort((one, other) => other.likeness - one.likeness)) {
    if (credit.sameAs || placed.has(key)) continue;
    credit.sameAs = key;
    placed.add(key);
  }
  return identified;
}
