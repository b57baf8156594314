import type { Db, Row } from '../../platform/db/tables.ts';

// A booklet is stored in parts, so that neither making nor sending it holds the whole in memory.

export function partKey(bookletId: string, part: number): string {
  return `booklets/${bookletId}-${part}.bin`;
}

export function partKeysOf({ id, parts }: Pick<Row<'booklets'>, 'id' | 'parts'>): string[] {
  return Array.from({ length: parts }, (_, part) => partKey(id, part));
}

/** None on a schema that is older than booklets. */
export async function bookletFiles(db: Db): Promise<string[]> {
  if (!(await db.introspection.getTables()).some(({ name }) => name === 'booklets')) return [];
  return (await db.selectFrom('booklets').select(['id', 'parts']).execute()).flatMap(partKeysOf);
}
