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

/** For the search box of a table: every word in any order, or a phone number or reference typed with gaps. */
export function matchesSearch(column: string, text = ''): Expression<SqlBool> {
  const typed = fold(text);
  if (typed === '') return sql<SqlBool>`true`;
  const parts = /^\+?[\d\s-]{6,}$/.test(typed) ? [typed.replace(/^0|[\s-]/g, '')] : typed.split(' ');
  return sql<SqlBool>`(${sql.join(
    parts.map((part) => contains(column, part)),
    sql` and `,
  )})`;
}
