import { romanise } from './romanise.ts';
import { fold } from './text.ts';

/** As `usualSpelling` writes them, from whichever script. */
const TITLES = new Set(
  `shri shree sri sree shriman shrimati shreemati srimati srimathi smt sau sou saubhagyavati sushri kum kumari
  chi chiranjiv chiranjeev mr mrs ms miss master dr doctor doktar prof professor pra pro adv advocate aed ca cs er
  engr late swa swargiy swargiya kai gan pt pan pandit sheth seth capt captain col major maj lt rev sir thiru
  tmt selvi janab haji sardar mohd md shrimaan sriman sow mast brig pujya do ku bha
  divangat swargasth`.split(/\s+/),
);

const CONSONANT = '(?:chh|[bcdgjkpst]h|[^aeiouA])';
/** The last unwritten `a` that stands between two single consonants with vowels round them, as in कमला. */
const SILENT_A = new RegExp(`^(.*[aeiouA]${CONSONANT})A(?=${CONSONANT}[aeiouA])`);

/** A folded word in a-z, as its owner would be likely to write it. */
export function usualSpelling(word: string): string {
  let latin = romanise(word)[0] ?? '';
  if (/[a-z]/.test(word)) return latin;
  latin = latin
    .replace(/n(?=[bp])/g, 'm')
    .replace(/(?<=sh?|d)v/g, 'w')
    .replace(/Ati$/, 'ati');
  while (SILENT_A.test(latin)) latin = latin.replace(SILENT_A, '$1');
  return latin.toLowerCase();
}

export function isTitle(foldedWord: string): boolean {
  return TITLES.has(usualSpelling(foldedWord));
}

/** Titles that are also a name, or how one begins. */
const NAMES = 'sheth seth pandit sardar master haji mohd md selvi pan pra gan bha'.split(' ');

/** Titles that are also someone's work. */
export const OCCUPATIONS = 'doctor doktar professor prof advocate adv ca cs engr captain major'.split(' ');

const FIRST_WORD = /^([\p{L}\p{M}]+)(?:([.॰]) ?| )(?=\p{L})/u;

/**
 * A search's text, folded, without the titles in front of a name. A title that is also a name, or is among `alsoWords`,
 * goes only when it has a full stop, so that "Sheth Ramesh" does not find every Ramesh.
 */
export function searchWithoutTitles(text: string, alsoWords: string[] = []): string {
  const typed = fold(text);
  const [first = '', word = '', stop] = FIRST_WORD.exec(typed) ?? [];
  const isMeant = !stop && [...NAMES, ...alsoWords].includes(usualSpelling(word));
  return isTitle(word) && !isMeant ? searchWithoutTitles(typed.slice(first.length), alsoWords) : typed;
}
