// SQLite works on the server's own thread, and on both databases a write holds up every other.
// So work on a table that grows without end is done in slices, with a rest after each.

import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Services } from '../services.ts';
import type { Row, Tables } from './tables.ts';

export const SLICE_ROWS = 2000;
/** Fewer, since a deleted row leaves every index too. */
const DELETED_ROWS = 500;

/** Calls `step` until it gives false. Each rest is as long as the step, which leaves half the time to others. */
export async function inSlices(step: () => Promise<boolean>): Promise<void> {
  for (let began = performance.now(); await step(); began = performance.now())
    await sleep(performance.now() - began);
}

/** Deletes the rows whose `column` is below `bound`. The columns of `key` tell one row from another. */
export function deleteBefore<Table extends keyof Tables>(
  { write }: Pick<Services, 'write'>,
  table: Table,
  column: keyof Row<Table> & string,
  bound: string | number,
  key: (keyof Row<Table> & string)[],
): Promise<void> {
  const [from, keys] = [sql.table(table), sql.join(key.map((name) => sql.ref(name)))];
  const isOld = sql`${sql.ref(column)} < ${bound}`;
  const slice = sql`select ${keys} from ${from} where ${isOld} limit ${sql.lit(DELETED_ROWS)}`;
  return inSlices(async () => {
    const { numAffectedRows } = await write((tx) =>
      sql`delete from ${from} where (${keys}) in (${slice})`.execute(tx.db),
    );
    return Number(numAffectedRows) >= DELETED_ROWS;
  });
}
