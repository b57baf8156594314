import { type SelectQueryBuilder, sql } from 'kysely';
import type { TablePage } from '../../../shared/contract/admin.ts';
import { limits } from '../../../shared/rules/limits.ts';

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
  const total = await countOf(query);
  const pages = Math.max(1, Math.ceil(total / limits.rowsPerPage));
  const page = Math.min(wanted, pages);
  const rows = await query
    .limit(limits.rowsPerPage)
    .offset((page - 1) * limits.rowsPerPage)
    .execute();
  return { rows: rows as Row[], page, pages, total };
}
