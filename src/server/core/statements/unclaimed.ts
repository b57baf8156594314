import type { Caution } from '../../../shared/core/statements/cautions.ts';
import type { KnownCredit, UnclaimedCredit } from '../../../shared/core/statements/contract.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Services } from '../../platform/services.ts';
import type { Account } from '../accounts/tables.ts';
import { readTranslator } from '../association/queries.ts';
import { creditDayOf } from '../payments/credits.ts';
import { narrationKeyOf } from './credit-keys.ts';
import { notIncomeOf } from './credit-kinds.ts';
import type { Match } from './reconcile.ts';
import { readLookalikes } from './recorded-by-hand.ts';
import { readSuggester } from './suggestions.ts';

export const CREDITS_SHOWN = 2000;

export function cautionOf(credit: KnownCredit & { doubt?: string | undefined }): Caution | null {
  return notIncomeOf(credit.narration) ?? (credit.doubt === 'unbalanced' ? 'unbalanced' : null);
}

/** The credits that can still be booked, newest first, and those taken for one that another export gave. */
export async function listUnclaimed(
  services: Services,
  reader: Account,
  matches: Match[],
): Promise<{ unclaimed: UnclaimedCredit[]; unclaimedCount: number }> {
  const byDay = groupBy(matches, ({ credit }) => [creditDayOf(credit)]);
  const byReference = groupBy(matches, ({ credit }) => credit.references);
  const rarity = (reference: string): number => byReference.get(reference)?.length ?? 0;
  const open = matches.filter(
    ({ credit, bookablePaise, payments }) => bookablePaise > 0 || (credit.sameAs && payments.length > 0),
  );
  // A row that the file repeats with its reference is one credit.
  const distinct = new Map(
    open.map((match) => [`${narrationKeyOf(match.credit)} ${match.credit.references}`, match]),
  );
  const latest = [...distinct.values()]
    .sort((one, other) => other.credit.date.localeCompare(one.credit.date))
    .slice(0, CREDITS_SHOWN);
  if (latest.length === 0) return { unclaimed: [], unclaimedCount: 0 };

  const suggest = await readSuggester(services, await readTranslator(services.db, reader));
  const unclaimed: UnclaimedCredit[] = [];
  for (const { credit, bookablePaise, payments } of latest) {
    const caution = bookablePaise === 0 ? 'bookedBefore' : cautionOf(credit);
    const isSuggested = caution === null || caution === 'unbalanced';
    unclaimed.push({
      ...credit,
      // The first becomes the receipt's reference. A number that other rows have too is an account's.
      references: credit.references.toSorted((one, other) => rarity(one) - rarity(other)),
      alike: (byDay.get(creditDayOf(credit))?.length ?? 1) - 1,
      leftPaise: bookablePaise,
      caution,
      receipts: payments.flatMap(({ receiptNumber }) => receiptNumber ?? []),
      suggestions: isSuggested ? await suggest(credit.narration, bookablePaise) : [],
      lookalikes: [],
    });
  }
  const lookalikesOf = await readLookalikes(
    services.db,
    unclaimed.flatMap(({ suggestions }) => suggestions.map(({ id }) => id)),
  );
  for (const credit of unclaimed.filter(({ leftPaise, amountPaise }) => leftPaise === amountPaise))
    credit.lookalikes =
      credit.suggestions.map(({ id }) => lookalikesOf(credit, id)).find(({ length }) => length > 0) ?? [];
  return { unclaimed, unclaimedCount: distinct.size };
}
