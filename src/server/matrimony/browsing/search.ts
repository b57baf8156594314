import type { Expression, SqlBool } from 'kysely';
import { soundsOf, wordsOf } from '../../../shared/platform/name-sounds.ts';
import { fold } from '../../../shared/platform/text.ts';
import { searchWithoutTitles } from '../../../shared/platform/titles.ts';
import { allOf, anyOf } from '../../platform/db/conditions.ts';
import { contains, soundsLike } from '../../platform/db/search.ts';
import { conditionsFor } from '../matching/criteria.ts';
import { eb } from '../profiles/expressions.ts';
import { hasProfileNumber } from '../profiles/queries.ts';

const MOST_WORDS = 6;
const SHORTEST_PREFIX = 3;

const AGE_LABEL = 'aged?|umar|उम्र|आयु|वय|ઉંમર';
const YEARS = 'years?|yrs?|y/?o?|saal|sal|varsh|साल|वर्ष\\p{M}?|વર્ષ|વરસ';
/** `28`, `28yrs`, `age 28`, `२८ वर्षे` or `25 to 28 years old`, anywhere in the text. */
const AGE = new RegExp(
  `(?<=^|[ ,])(?:(?:${AGE_LABEL}):? ?)?(\\d{1,3})(?: ?(?:-|–|to|से|ते|થી) ?(\\d{1,3}))?(?:[ -]?(?:${YEARS})\\.?(?:[ -]old)?)?(?=$|[ ,])`,
  'u',
);

/** Beside other words, the beginning of a sound is enough: प्रिया देश finds Priya Deshmukh. */
function hasWord(word: string, isAlone: boolean): Expression<SqlBool> {
  const beginnings = isAlone ? [] : soundsOf(word).filter((sound) => sound.length >= SHORTEST_PREFIX);
  return anyOf([
    contains('nameKey', word),
    soundsLike('nameSounds', word),
    ...beginnings.map((sound) => eb('nameSounds', 'like', `%|${sound}%`)),
  ]);
}

/** The text as a part of the name, or a profile number, or else each of its words in any order and its age. */
export function hasNameAgeOrNumber(text: string, today: string): Expression<SqlBool> {
  const [, from, to = from] = AGE.exec(fold(text)) ?? [];
  const { age } = conditionsFor({ ageMin: Number(from ?? 0), ageMax: Number(to ?? 0) }, today);
  // Initials are passed over, since a name may spell them out or leave them out.
  const words = wordsOf(searchWithoutTitles(age ? fold(text).replace(AGE, ' ') : text))
    .filter((word) => !/^[a-z]$/.test(word))
    .slice(0, MOST_WORDS);
  const parts = [...(age ? [age] : []), ...words.map((word) => hasWord(word, words.length === 1))];
  const ways = [hasProfileNumber(text), ...(parts.length > 0 ? [allOf(parts)] : [])];
  return anyOf(words[0] === fold(text) ? ways : [...ways, contains('nameKey', text)]);
}
