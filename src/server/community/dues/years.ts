import { wordYears } from '../../../shared/community/dues/years.ts';
import type { Translator } from '../../../shared/platform/translator.ts';

export function nameYears({ say }: Translator, years: number[]): string {
  return wordYears(years, (ends) => say('dues.range', ends));
}

/** What one payment covers. `isLife` adds life membership to the years. */
export function nameCover(translator: Translator, years: number[], isLife: boolean): string {
  const key = !isLife ? 'years' : years.length > 0 ? 'lifeAndYears' : 'life';
  return translator.say(`dues.cover.${key}`, { years: nameYears(translator, years) });
}
