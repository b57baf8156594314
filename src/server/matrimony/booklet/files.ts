import type { Row } from '../../platform/db/tables.ts';

// A booklet is stored in parts, so that neither making nor sending it holds the whole in memory.

export function partKey(bookletId: string, part: number): string {
  return `booklets/${bookletId}-${part}.bin`;
}

export function partKeysOf({ id, parts }: Pick<Row<'booklets'>, 'id' | 'parts'>): string[] {
  return Array.from({ length: parts }, (_, part) => partKey(id, part));
}
