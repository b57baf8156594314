import { type Expression, type SqlBool, sql } from 'kysely';
import { soundsOf, wordsOf } from '../../../shared/platform/name-sounds.ts';
import { fold } from '../../../shared/platform/text.ts';
import { searchWithoutTitles } from '../../../shared/platform/titles.ts';
import { allOf, anyOf, type Condition } from './conditions.ts';

/** A shorter sound would begin too many other names. */
const SHORTEST_PREFIX = 5;

/** Each word is several conditions, and SQLite limits how many a query holds. */
export const MOST_WORDS = 12;

const FINANCIAL_YEAR = /^20\d\d-\d\d$/;

/** A % or _ in the text stands for itself. */
function holds(column: string | Expression<unknown>, text: string): Condition {
  const escaped = text.replace(/[\\%_]/g, '\\$&');
  const like = sql<SqlBool>`${typeof column === 'string' ? sql.ref(column) : column} like ${`%${escaped}%`}`;
  // SQLite checks the escape character again on every row.
  return escaped === text ? like : sql`${like} escape '\\'`;
}

/** What the texts have in common is looked for first, which rules out most rows in one test. */
function holdsAny(column: string, texts: string[]): Condition {
  let shared = texts[0] ?? '';
  while (!texts.every((text) => text.startsWith(shared))) shared = shared.slice(0, -1);
  if (texts.includes(shared)) return holds(column, shared);
  return allOf([holds(column, shared), anyOf(texts.map((text) => holds(column, text)))]);
}

/** Whether a folded column holds the text. */
export function contains(column: string, text: string): Condition {
  return holds(column, fold(text));
}

/** For a column that is not folded. It ignores the case of English letters alone. */
export function containsInAnyCase(column: string, text: string): Condition {
  return holds(sql`lower(${sql.ref(column)})`, text.toLowerCase());
}

/** Whether a folded column holds the text as whole words, so that B+ is not found in AB+. */
export function hasWords(column: string, text: string): Condition {
  return allOf([
    contains(column, text),
    holds(sql`' ' || replace(${sql.ref(column)}, ',', ' ,') || ' '`, ` ${fold(text).replaceAll(',', ' ,')} `),
  ]);
}

export function joinKeys(keys: readonly string[]): string {
  return `|${keys.join('|')}|`;
}

export function splitKeys(joined: string | null): string[] {
  return joined?.split('|').filter(Boolean) ?? [];
}

/** In capitals, which no folded text has, so that the two can share a column. */
export function soundsOfName(name: string): string {
  return joinKeys([...new Set(wordsOf(name).flatMap(soundsOf))]);
}

/** Whether the column has the sound of each word, in any script or spelling. Initials are passed over. */
export function soundsLike(column: string, text: string): Condition {
  const words = /[\d@]/.test(fold(text))
    ? []
    : wordsOf(text)
        .slice(0, MOST_WORDS)
        .map(soundsOf)
        .filter((sounds) => sounds.length > 0);
  const keyOf = (sound: string): string => (sound.length < SHORTEST_PREFIX ? `|${sound}|` : `|${sound}`);
  return words.length > 0
    ? allOf(words.map((sounds) => holdsAny(column, sounds.map(keyOf))))
    : sql.lit(false);
}

/** The name is found by its sound too, and the rest only as written. */
export function searchKeyOf(name: string, ...rest: (string | number | null | undefined)[]): string {
  return `${fold([name, ...rest].join(' '))} ${soundsOfName(name)}`;
}

/** For the search box of a table: every word in any of the columns, or a phone number or reference typed with gaps. */
export function matchesSearch(columns: string | string[], text = '', soundsColumns = columns): Condition {
  const isWritten = (part: string): Condition[] => [columns].flat().map((column) => holds(column, part));
  const sounds = (word: string): Condition[] =>
    [soundsColumns].flat().map((column) => soundsLike(column, word));
  const typed = searchWithoutTitles(text);
  if (FINANCIAL_YEAR.test(typed)) return anyOf(isWritten(typed));
  // A date or a cheque's number is stored with its gaps.
  if (/^\+?[\d\s-]{6,}$/.test(typed))
    return anyOf([...new Set([typed.replace(/^0|[\s-]/g, ''), typed])].flatMap(isWritten));
  const words = typed.split(' ').filter(Boolean).slice(0, MOST_WORDS);
  return allOf(words.map((word) => anyOf([...isWritten(word), ...sounds(word)])));
}
