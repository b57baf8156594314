import { wordsOf } from '../../../shared/platform/name-sounds.ts';
import { romanise } from '../../../shared/platform/romanise.ts';

const LONGEST_USERNAME = 14;
const LONGEST_STEM = 12;
/** As `usualSpelling` writes them, from whichever script. */
const TITLES = new Set(
  `shri shree sri sree shriman shrimati shreemati srimati srimathi smt sau sou saubhagyavati sushri kum kumari
  chi chiranjiv chiranjeev mr mrs ms miss master dr doctor doktar prof professor pra pro adv advocate aed ca cs er
  engr late swa swargiy swargiya kai gan pt pan pandit sheth seth capt captain col major maj lt rev sir thiru
  tmt selvi janab haji sardar mohd md shrimaan sriman sow mast brig pujya`.split(/\s+/),
);

const CONSONANT = '(?:chh|[bcdgjkpst]h|[^aeiouA])';
/** The last unwritten `a` that stands between two single consonants with vowels round them, as in कमला. */
const SILENT_A = new RegExp(`^(.*[aeiouA]${CONSONANT})A(?=${CONSONANT}[aeiouA])`);

/** A folded word in a-z, as its owner would be likely to write it. */
function usualSpelling(word: string): string {
  let latin = romanise(word)[0] ?? '';
  if (/[a-z]/.test(word)) return latin;
  latin = latin
    .replace(/n(?=[bp])/g, 'm')
    .replace(/(?<=sh?|d)v/g, 'w')
    .replace(/Ati$/, 'ati');
  while (SILENT_A.test(latin)) latin = latin.replace(SILENT_A, '$1');
  return latin.toLowerCase();
}

/** Hiteshbhai and Rinaben are Hitesh and Rina. */
function withoutHonorific(word: string): string {
  return word.replace(/(?<=.{4})(?:bhai|ben|b[ae]?h[ae]n)$|(?<=...)(?:ભાઈ|ભાઇ|બેન|બહેન|भाई|बेन|बहन)$/, '');
}

/** The folded words of a name, without the titles in front of it. */
export function wordsWithoutTitles(name: string): string[] {
  const words = wordsOf(name);
  const isTitle = (word: string): boolean => TITLES.has(usualSpelling(word));
  const first = words.findIndex((word) => !isTitle(word) && usualSpelling(word).length > 2);
  return words.filter((word, index) => index >= first || !isTitle(word)).map(withoutHonorific);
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
