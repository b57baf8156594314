import { wordsOf } from '../../../shared/platform/name-sounds.ts';
import { isTitle, usualSpelling } from '../../../shared/platform/titles.ts';

const LONGEST_USERNAME = 14;
const LONGEST_STEM = 12;

/** Hiteshbhai and Rinaben are Hitesh and Rina. */
function withoutHonorific(word: string): string {
  return word.replace(/(?<=.{4})(?:bhai|ben|b[ae]?h[ae]n)$|(?<=...)(?:ભાઈ|ભાઇ|બેન|બહેન|भाई|बेन|बहन)$/, '');
}

/** The folded words of a name, without the titles in front of it. */
export function wordsWithoutTitles(name: string): string[] {
  const words = wordsOf(name);
  const first = words.findIndex((word) => !isTitle(word) && usualSpelling(word).length > 2);
  return words.filter((word, index) => index >= first || !isTitle(word)).map(withoutHonorific);
}

export function nameWithoutTitles(name: string): string {
  return wordsWithoutTitles(name).join(' ');
}

export function usernameStemOf(name: string): string {
  // "Shah, Ramesh" has the surname first.
  const spellings = wordsWithoutTitles(name.replace(/^([^\s,]+),(.+)/, '$2 $1')).map(usualSpelling);
  return (spellings.find((word) => word.length > 2) ?? 'member').slice(0, LONGEST_STEM);
}

/** Gives each person a free username: the one they had, or else their first name and a number that nobody had. */
export function usernameMaker(
  inUse: string[],
  allWanted: string[] = [],
): (name: string, wanted?: string | null) => string {
  const taken = new Set(inUse);
  const reserved = new Set(allWanted);
  const counts = new Map<string, number>();
  return (name, wanted) => {
    const stem = usernameStemOf(name);
    let username = wanted || stem;
    while (taken.has(username) || (username !== wanted && reserved.has(username))) {
      const count = (counts.get(stem) ?? 1) + 1;
      counts.set(stem, count);
      username = stem.slice(0, LONGEST_USERNAME - String(count).length) + count;
    }
    taken.add(username);
    return username;
  };
}
