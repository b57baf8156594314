import { type Expression, type SelectQueryBuilder, sql } from 'kysely';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { limits } from '../../../shared/platform/limits.ts';
import type { Db } from './tables.ts';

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

/** A page past the end gives the last one, since rows come and go. */
function placeOf(total: number, wanted = 1): Omit<TablePage<never>, 'rows'> & { start: number } {
  const pages = Math.max(1, Math.ceil(total / limits.rowsPerPage));
  const page = Math.min(wanted, pages);
  return { page, pages, total, start: (page - 1) * limits.rowsPerPage };
}

/** One page of an ordered query that is cheap to run twice. */
export async function pageOf<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  wanted?: number,
  total?: number,
): Promise<TablePage<Row>> {
  const { start, ...place } = placeOf(total ?? (await countOf(query)), wanted);
  const rows = await query.limit(limits.rowsPerPage).offset(start).execute();
  return { ...place, rows: rows as Row[] };
}

/**
 * One page of an ordered query's ids, and their count, from a single scan.
 * They arrive as one text, since a row for each would cost more than the scan.
 */
export async function pageOfIds(
  db: Db,
  ordered: Expression<{ id: string | number }>,
  wanted?: number,
): Promise<TablePage<string>> {
  const { rows } = await sql<{ ids: string | null; total: number }>`
    select string_agg(cast(id as text), ' ') as ids, count(*) as total from ${ordered} as ordered`.execute(
    db,
  );
  const { start, ...place } = placeOf(rows[0]?.total ?? 0, wanted);
  return { ...place, rows: rows[0]?.ids?.split(' ', start + limits.rowsPerPage).slice(start) ?? [] };
}

/** The rows for a page of ids, in its order. */
export async function rowsFor<Schema, Table extends keyof Schema, Row extends { id: string | number }>(
  ids: string[],
  query: SelectQueryBuilder<Schema, Table, Row>,
  idColumn = 'id',
): Promise<Row[]> {
  if (ids.length === 0) return [];
  const rows = (await query.where(sql.ref(idColumn), 'in', ids).execute()) as Row[];
  return ids.flatMap((id) => rows.filter((row) => String(row.id) === id));
}

/** A search or a filter is worth scanning only once. Without one every row counts, and listing them all costs more. */
export async function idsOnPage<Schema, Table extends keyof Schema>(
  db: Db,
  ordered: SelectQueryBuilder<Schema, Table, { id: string }>,
  { q, status, page }: { q?: string | undefined; status?: string | undefined; page?: number | undefined },
  countAll = (): Promise<number> => countOf(ordered),
): Promise<TablePage<string>> {
  if (q || status) return pageOfIds(db, ordered, page);
  const found = await pageOf(ordered, page, await countAll());
  return { ...found, rows: found.rows.map(({ id }) => id) };
}
