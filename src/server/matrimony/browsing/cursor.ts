import type { Expression, SelectQueryBuilder, SqlBool } from 'kysely';
import { z } from 'zod';
import { limits } from '../../../shared/platform/limits.ts';
import { storable } from '../../../shared/platform/text.ts';
import { columns, Fragment, fragment, joined } from '../../platform/db/fragment.ts';
import { Problem } from '../../platform/http/problem.ts';

const part = z.string().overwrite(storable);
const position = z.tuple([part, part]);

/** The sort key and id of a page's last card. */
export type Position = z.infer<typeof position>;

export function encodeCursor(last: Position): string {
  return Buffer.from(JSON.stringify(last)).toString('base64url');
}

export function decodeCursor(cursor: string): Position {
  try {
    return position.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new Problem(400, 'cursorInvalid');
  }
}

/** A page and one more. Written out, since SQLite plans a statement anew whenever its limit is bound. */
export const onePage: Fragment<number> = new Fragment(String(limits.cardsPerPage + 1));

export function isAfter(
  cursor: string | undefined,
  key: Expression<unknown>,
  id: Fragment,
  direction: 'asc' | 'desc',
): Fragment<SqlBool> {
  if (!cursor) return fragment`true`;
  return fragment`(${key}, ${id}) ${direction === 'asc' ? fragment`>` : fragment`<`} (${joined(decodeCursor(cursor))})`;
}

/** The rows of one page and one more, in the order of a key and then of the profile's id. */
export function afterCursor<Schema, Table extends keyof Schema, Selected>(
  query: SelectQueryBuilder<Schema, Table, Selected>,
  key: Expression<unknown>,
  idColumn: string,
  direction: 'asc' | 'desc',
  cursor: string | undefined,
): SelectQueryBuilder<Schema, Table, Selected & { profileId: string; key: string }> {
  const id = columns(idColumn);
  return query
    .where(isAfter(cursor, key, id, direction))
    .select([id.as('profileId'), fragment`${key}`.as('key')])
    .orderBy(key, direction)
    .orderBy(id, direction)
    .limit(onePage)
    .$castTo();
}
