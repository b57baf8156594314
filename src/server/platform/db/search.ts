import { type Expression, type SqlBool, sql } from 'kysely';
import { fold } from '../../../shared/rules/text.ts';

/** Whether a folded column holds the text. A % or _ in the text stands for itself. */
export function contains(column: string, text: string): Expression<SqlBool> {
  const pattern = `%${fold(text).replace(/[\\%_]/g, '\\$&')}%`;
  return sql<SqlBool>`${sql.ref(column)} like ${pattern} escape '\\'`;
}

export function searchKeyOf(...parts: (string | number | null | undefined)[]): string {
  return fold(parts.join(' '));
}

/** For the search box of a table, where a phone number or a reference may be typed with gaps. */
export function matchesSearch(column: string, text = ''): Expression<SqlBool> {
  const typed = fold(text);
  if (typed === '') return sql<SqlBool>`true`;
  return contains(column, /^\+?[\d\s-]{6,}$/.test(typed) ? typed.replace(/^0|[\s-]/g, '') : typed);
}
