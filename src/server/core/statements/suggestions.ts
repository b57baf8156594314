import { type SuggestionReason, suggestionReasons } from '../../../shared/core/statements/cautions.ts';
import type { UnclaimedCredit } from '../../../shared/core/statements/contract.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Services } from '../../platform/services.ts';
import { type Candidate, presentPayer } from '../collecting/payers.ts';
import { listOwed } from '../payments/choices.ts';
import { payerOfPerson } from '../payments/payers.ts';
import { type Clues, readClues } from './payer-clues.ts';

const SHOWN = 3;
/** A clue that fits more people says nothing. */
const MOST_NAMESAKES = 8;
/** What a person owes takes several queries, so it is read for only this many in one statement. */
const MOST_ASKED = 50;

export type Suggester = (narration: string, paise: number) => Promise<UnclaimedCredit['suggestions']>;

/** An initial counts by itself only when nothing better points to anyone. */
function reasonsByPerson(clues: Clues): Map<Candidate, SuggestionReason[]> {
  const found = new Map<Candidate, SuggestionReason[]>();
  for (const reason of suggestionReasons) {
    if (reason === 'owes' || clues[reason].length > MOST_NAMESAKES) continue;
    if (reason === 'initial' && (found.size > 0 || clues.name.length > 0)) continue;
    for (const person of clues[reason]) found.set(person, [...(found.get(person) ?? []), reason]);
  }
  return found;
}

/** Gives the likely payers of a credit, the likeliest first. An amount that is owed only supports another clue. */
export async function readSuggester(services: Services, translator: Translator): Promise<Suggester> {
  const cluesIn = await readClues(services.db);
  const amountsOwed = new Map<Candidate, number[]>();

  async function owes(person: Candidate, paise: number): Promise<boolean> {
    if (!amountsOwed.has(person) && amountsOwed.size < MOST_ASKED) {
      const owed = await listOwed(services, translator, payerOfPerson(person), 'committee');
      const amounts = owed.flatMap(({ isDue, amountPaise }) => (isDue && amountPaise) || []);
      amountsOwed.set(person, [...amounts, amounts.reduce((sum, amount) => sum + amount, 0)]);
    }
    return !!amountsOwed.get(person)?.includes(paise);
  }

  return async (narration, paise) => {
    const found = [...reasonsByPerson(cluesIn(narration))];
    for (const [person, reasons] of found) if (await owes(person, paise)) reasons.push('owes');
    found.sort(
      ([one, ofOne], [other, ofOther]) =>
        ofOther.length - ofOne.length || one.name.localeCompare(other.name, 'en'),
    );
    // Where more are equally likely than can be shown, showing some would mislead.
    const tied = found[SHOWN]?.[1].length ?? 0;
    const likely = found.filter(([, reasons]) => reasons.length > tied);
    return likely.map(([person, reasons]) => ({ ...presentPayer(person, found.length > 1), reasons }));
  };
}
