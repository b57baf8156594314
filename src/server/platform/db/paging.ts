import { type SelectQueryBuilder, sql } from 'kysely';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { limits } from '../../../shared/platform/limits.ts';

export async function countOf<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
): Promise<number> {
  const { total } = await query
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return total;
}

/** One page of an ordered query. A page past the end gives the last one, since rows come and go. */
export async function pageOf<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  wanted = 1,
  search = '',
): Promise<TablePage<Row>> {
  const size = limits.rowsPerPage;
  const start = (wanted - 1) * size;
  // A search that reads every row is counted in the same scan. One letter finds too many rows for that to be quicker.
  const counted = search.length > 1 ? query.select(sql`count(*) over ()`.as('rowsFound')) : query;
  const found = (await counted.limit(size).offset(start).execute()) as (Row & { rowsFound?: number })[];
  const rows = found.map(({ rowsFound: _, ...row }) => row as Row);
  // A short page is the last one, so it needs no count.
  const isLast = rows.length < size && (rows.length > 0 || wanted === 1);
  const total = isLast ? start + rows.length : (found[0]?.rowsFound ?? (await countOf(query)));
  const pages = Math.max(1, Math.ceil(total / size));
  return wanted > pages ? pageOf(query, pages, search) : { page: wanted, pages, total, rows };
}
