import { catalogues, english } from '../../src/shared/platform/catalogues.ts';
import { flatten } from '../../src/shared/platform/message-key.ts';

/** The language of `npm run screenshots`. The tests run in English. */
export const shownLanguage = (process.env.SCREENSHOTS && process.env.SHOW_LANGUAGE) || 'en';

const patternOf = (message) => `^${message.replace(/[()+?.*|[\]]/g, '\\$&').replace(/\{.*\}/s, '.+')}$`;
const translations = new Map(flatten(catalogues[shownLanguage]));

/** Finds a label by its English words, in whichever language is shown. */
export function shown(label) {
  if (shownLanguage === 'en') return label;
  const sources = flatten(english).filter(
    ([, message]) => /^[^{]/.test(message) && new RegExp(patternOf(message)).test(label),
  );
  return new RegExp(sources.map(([key]) => patternOf(translations.get(key))).join('|'));
}
