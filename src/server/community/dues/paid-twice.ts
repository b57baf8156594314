import { type SqlBool, sql } from 'kysely';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { holderColumns, holderIdOf, isOfHolders, readClaimedYears } from './covers.ts';
import type { DuesYear } from './tables.ts';

const isHeld = sql<SqlBool>`"heldFrom" is not null and "heldUntil" is null`;

/** Those who hold something twice, or have a claim. Only they need a closer look. */
async function readSuspects(db: Db): Promise<string[]> {
  const ids = (await readClaimedYears(db)).map(holderIdOf);
  for (const column of holderColumns) {
    const rows = await db
      .selectFrom('duesYears')
      .select(sql.ref<string>(column).as('id'))
      .where(column, 'is not', null)
      .where(isHeld)
      .groupBy(column)
      .having(
        sql<SqlBool>`count(*) - sum("isLife") > count(distinct case when "isLife" = 0 then year end) or sum("isLife") > 1`,
      )
      .execute();
    ids.push(...rows.map(({ id }) => id));
  }
  return [...new Set(ids)];
}

/** Each group is the rows of one holder's year, or life membership, that is paid or claimed more than once. */
export async function readPaidTwice(db: Db, holderIds?: string[]): Promise<DuesYear[][]> {
  const ids = holderIds ?? (await readSuspects(db));
  const held = await db.selectFrom('duesYears').selectAll().where(isOfHolders(ids)).where(isHeld).execute();
  const rows = [...held, ...(await readClaimedYears(db, ids))];
  const groups = groupBy(rows, (row) => [`${holderIdOf(row)} ${row.isLife ? 'life' : row.year}`]);
  return [...groups.values()].filter((group) => group.length > 1);
}

/** A claim may still be rejected, and a life membership has no next year. */
export function isYearHeldTwice(group: DuesYear[]): boolean {
  return group.filter(({ isLife, heldFrom }) => !isLife && heldFrom).length > 1;
}
