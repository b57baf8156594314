import type { Expression, SqlBool } from 'kysely';
import { sql } from 'kysely';
import { soundsOf, wordsOf } from '../../../shared/rules/name-sounds.ts';
import { fold } from '../../../shared/rules/text.ts';

type Condition = Expression<SqlBool>;

/** A shorter sound would begin too many other names. */
const SHORTEST_PREFIX = 5;

export function allOf(conditions: Condition[]): Condition {
  return conditions.length > 0 ? sql`(${sql.join(conditions, sql` and `)})` : sql`true`;
}

export function anyOf(conditions: Condition[]): Condition {
  return conditions.length > 0 ? sql`(${sql.join(conditions, sql` or `)})` : sql`false`;
}

/** The same condition, checked row by row. SQLite has no statistics, and would choose a poor index to suit it. */
export function rowByRow(condition: Condition): Condition {
  return sql`(${condition}) is true`;
}

/** A % or _ in the text stands for itself. */
function holds(column: string, text: string): Condition {
  const escaped = text.replace(/[\\%_]/g, '\\$&');
  const like = sql<SqlBool>`${sql.ref(column)} like ${`%${escaped}%`}`;
  // SQLite checks the escape character again on every row.
  return escaped === text ? like : sql`${like} escape '\\'`;
}

/** Whether a folded column holds the text. */
export function contains(column: string, text: string): Condition {
  return holds(column, fold(text));
}

export function joinKeys(keys: readonly string[]): string {
  return `|${keys.join('|')}|`;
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
        .map(soundsOf)
        .filter((sounds) => sounds.length > 0);
  const has = (sound: string): Condition =>
    holds(column, sound.length < SHORTEST_PREFIX ? `|${sound}|` : `|${sound}`);
  return words.length > 0 ? allOf(words.map((sounds) => anyOf(sounds.map(has)))) : sql`false`;
}

/** The name is found by its sound too, and the rest only as written. */
export function searchKeyOf(name: string, ...rest: (string | number | null | undefined)[]): string {
  return `${fold([name, ...rest].join(' '))} ${soundsOfName(name)}`;
}

/** For the search box of a table: every word in any order, or a phone number or reference typed with gaps. */
export function matchesSearch(column: string, text = '', soundsColumn = column): Condition {
  const typed = fold(text);
  if (/^\+?[\d\s-]{6,}$/.test(typed)) return contains(column, typed.replace(/^0|[\s-]/g, ''));
  const words = typed.split(' ').filter(Boolean);
  return allOf(words.map((word) => anyOf([contains(column, word), soundsLike(soundsColumn, word)])));
}
