import { expressionBuilder } from 'kysely';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { limits } from '../../../shared/platform/limits.ts';
import type { Condition } from '../../platform/db/conditions.ts';
import { countOf } from '../../platform/db/paging.ts';
import { inSlices, SLICE_ROWS } from '../../platform/db/slices.ts';
import type { Db, Row, Tables } from '../../platform/db/tables.ts';

type Entry = Row<'logEntries'>;

/** Visits the log as it stands, by ranges of ids from the newest. An empty log has one slice too. */
export async function forEachSlice(
  db: Db,
  visit: (isInSlice: Condition, index: number) => Promise<unknown>,
): Promise<void> {
  const eb = expressionBuilder<Tables, 'logEntries'>();
  const ids = db.selectFrom('logEntries').select('id').limit(1);
  const oldest = (await ids.orderBy('id').executeTakeFirst())?.id ?? 0;
  let top = (await ids.orderBy('id', 'desc').executeTakeFirst())?.id ?? 0;
  let index = 0;
  await inSlices(async () => {
    await visit(eb.between('id', top - SLICE_ROWS + 1, top), index++);
    top -= SLICE_ROWS;
    return top >= oldest;
  });
}

export async function countEntries(db: Db, matches: Condition): Promise<number> {
  let total = 0;
  await forEachSlice(db, async (isInSlice) => {
    total += await countOf(db.selectFrom('logEntries').where(isInSlice).where(matches));
  });
  return total;
}

/** Newest first. A page past the end gives the last one, as in `pageOf`. */
export async function pageOfEntries(db: Db, matches: Condition, wanted = 1): Promise<TablePage<Entry>> {
  const size = limits.rowsPerPage;
  const start = (wanted - 1) * size;
  const rows: Entry[] = [];
  let total = 0;
  await forEachSlice(db, async (isInSlice) => {
    const slice = db.selectFrom('logEntries').selectAll().where(isInSlice).where(matches);
    const skipped = Math.max(0, start - total);
    const found = await countOf(slice);
    total += found;
    if (found <= skipped || rows.length === size) return;
    const needed = slice.orderBy('id', 'desc').limit(size - rows.length);
    rows.push(...(await needed.offset(skipped).execute()));
  });
  const pages = Math.max(1, Math.ceil(total / size));
  return wanted > pages ? pageOfEntries(db, matches, pages) : { page: wanted, pages, total, rows };
}
