import { type SelectQueryBuilder, sql } from 'kysely';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { limits } from '../../../shared/platform/limits.ts';
import type { Order } from './sorting.ts';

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

function inOrder<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  order: Order,
  { isBackwards = false } = {},
): SelectQueryBuilder<Schema, Table, Row> {
  return order.reduce(
    (ordered, [value, direction]) =>
      ordered.orderBy(
        typeof value === 'string' ? sql.ref(value) : value,
        (direction === 'asc') === isBackwards ? 'desc' : 'asc',
      ),
    query,
  );
}

/** Where a page lies among so many rows. A page past the end gives the last one, since rows come and go. */
export function placeOfPage(
  total: number,
  wanted = 1,
): { page: number; pages: number; start: number; end: number } {
  const size = limits.rowsPerPage;
  const pages = Math.max(1, Math.ceil(total / size));
  const page = Math.min(wanted, pages);
  return { page, pages, start: (page - 1) * size, end: Math.min(total, page * size) };
}

/** One page of a query. `search` is the text that it looks for, if that makes it read every row. */
export async function pageOf<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  order: Order,
  wanted = 1,
  search = '',
): Promise<TablePage<Row>> {
  // Such a search is counted in the same scan. One letter finds too many rows for that to be quicker.
  if (search.length > 1) {
    const found = (await inOrder(query, order)
      .select(sql`count(*) over ()`.as('rowsFound'))
      .limit(limits.rowsPerPage)
      .offset((wanted - 1) * limits.rowsPerPage)
      .execute()) as (Row & { rowsFound: number })[];
    if (found.length > 0 || wanted === 1) {
      const total = found[0]?.rowsFound ?? 0;
      const rows = found.map(({ rowsFound: _, ...row }) => row as Row);
      return { page: wanted, pages: placeOfPage(total).pages, total, rows };
    }
  }
  return pageOfCounted(query, order, wanted, await countOf(query));
}

/** One page of a query that is known to give `total` rows. */
export async function pageOfCounted<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  order: Order,
  wanted: number,
  total: number,
): Promise<TablePage<Row>> {
  const { page, pages, start, end } = placeOfPage(total, wanted);
  if (total === 0) return { page, pages, total, rows: [] };
  // An offset passes over every row before it, so a page is read from the nearer end.
  const isBackwards = total - end < start;
  const rows = await inOrder(query, order, { isBackwards })
    .limit(end - start)
    .offset(isBackwards ? total - end : start)
    .execute();
  return { page, pages, total, rows: isBackwards ? rows.reverse() : rows };
}
