export interface Random {
  /** From `least` to `most`, both included. */
  between(least: number, most: number): number;
  pick<Item>(items: readonly Item[]): Item;
  chance(share: number): boolean;
}

/** A Lehmer generator, so that every demo of one size holds the same people. */
export function seededRandom(seed: number): Random {
  const modulus = 2 ** 31 - 1;
  let state = ((seed + 1) * 2_654_435) % modulus;
  function next(): number {
    state = (state * 48_271) % modulus;
    return state / modulus;
  }
  const between = (least: number, most: number): number => least + Math.floor(next() * (most - least + 1));
  return {
    between,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
    chance: (share) => next() < share,
  };
}
