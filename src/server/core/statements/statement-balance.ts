import type { Entry } from './statement-rows.ts';

export interface BalanceCheck {
  /** How many balances follow from the one before. */
  agreeing: number;
  /** The lines whose balance does not: a row before them is missing, or they were misread. */
  gaps: number[];
  /** Those gaps that count against their row. A column that never adds up is no running balance. */
  doubted: number[];
}

/** Some banks print a balance only on the last row of a day, so movements add up until the next one. */
function addUp(entries: Entry[]): BalanceCheck {
  const [gaps, opposite]: [number[], number[]] = [[], []];
  let agreeing = 0;
  let last: number | undefined;
  let moved = 0;
  for (const { line, paise, side, doubt, balancePaise } of entries) {
    // A failed row may or may not have moved the balance.
    const isSkipped = doubt && (balancePaise === undefined || balancePaise === (last ?? 0) + moved);
    if (isSkipped) continue;
    moved += side === 'credit' ? paise : -paise;
    if (balancePaise === undefined) continue;
    if (last !== undefined) {
      if (balancePaise === last + moved) agreeing++;
      else gaps.push(line);
      if (moved !== 0 && balancePaise === last - moved) opposite.push(line);
    }
    [last, moved] = [balancePaise, 0];
  }
  return { agreeing, gaps: gaps.sort((one, other) => one - other), doubted: agreeing > 0 ? gaps : opposite };
}

/** A statement runs oldest first or newest first. Where its dates do not tell which, the better fit does. */
function checkInOrder(entries: Entry[]): BalanceCheck {
  const [first = '', last = ''] = [entries[0]?.date, entries.at(-1)?.date];
  const [forwards, backwards] = [addUp(entries), addUp(entries.toReversed())];
  if (first !== last) return first < last ? forwards : backwards;
  return backwards.gaps.length < forwards.gaps.length ? backwards : forwards;
}

/** Some banks print every withdrawal as negative, and others only one that came back. The better fit tells which. */
export function checkBalances(entries: Entry[]): BalanceCheck {
  const asWithdrawn = checkInOrder(entries);
  const asReturned = checkInOrder(
    entries.map((entry) => (entry.isNegativeWithdrawal ? { ...entry, side: 'credit' } : entry)),
  );
  return asReturned.gaps.length < asWithdrawn.gaps.length ? asReturned : asWithdrawn;
}
