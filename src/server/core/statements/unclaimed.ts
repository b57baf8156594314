import type { Caution } from '../../../shared/core/statements/cautions.ts';
import type { KnownCredit, UnclaimedCredit } from '../../../shared/core/statements/contract.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { creditDayOf } from '../payments/credits.ts';
import { narrationKeyOf } from './credit-keys.ts';
import { notIncomeOf } from './credit-kinds.ts';
import type { Match } from './reconcile.ts';
import { readLookalikes } from './recorded-by-hand.ts';
import type { Suggester } from './suggestions.ts';

export const CREDITS_SHOWN = 2000;
/** More than anyone books at one sitting. The next upload suggests payers for the next ones. */
const CREDITS_SUGGESTED = 500;

export function cautionOf(credit: KnownCredit & { doubt?: string | undefined }): Caution | null {
  return notIncomeOf(credit.narration) ?? (credit.doubt === 'unbalanced' ? 'unbalanced' : null);
}

/** The credits that can still be booked, newest first, and those taken for one that another export gave. */
export async function listUnclaimed(
  db: Db,
  suggest: Suggester,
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
  const firstDay = latest.at(-1)?.credit.date;
  if (!firstDay) return { unclaimed: [], unclaimedCount: 0 };

  const unclaimed: UnclaimedCredit[] = [];
  for (const { credit, bookablePaise, payments } of latest) {
    const caution = bookablePaise === 0 ? 'bookedBefore' : cautionOf(credit);
    const isSuggested =
      (caution === null || caution === 'unbalanced') && unclaimed.length < CREDITS_SUGGESTED;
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
    db,
    unclaimed.flatMap(({ suggestions }) => suggestions.map(({ id }) => id)),
    firstDay,
  );
  for (const credit of unclaimed.filter(({ leftPaise, amountPaise }) => leftPaise === amountPaise))
    credit.lookalikes =
      credit.suggestions.map(({ id }) => lookalikesOf(credit, id)).find(({ length }) => length > 0) ?? [];
  return { unclaimed, unclaimedCount: distinct.size };
}
