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
): Promise<TablePage<Row>> {
  const size = limits.rowsPerPage;
  const start = (wanted - 1) * size;
  const rows = (await query.limit(size).offset(start).execute()) as Row[];
  // A short page is the last one, so a search that finds little is not run again for its count.
  const isLast = rows.length < size && (rows.length > 0 || wanted === 1);
  const total = isLast ? start + rows.length : await countOf(query);
  const pages = Math.max(1, Math.ceil(total / size));
  return wanted > pages ? pageOf(query, pages) : { page: wanted, pages, total, rows };
}
