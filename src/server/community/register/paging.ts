import { sql } from 'kysely';
import type { Selection } from '../../../shared/community/register/contract.ts';
import { filterNames } from '../../../shared/community/register/filters.ts';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { limits } from '../../../shared/platform/limits.ts';
import type { People } from '../../core/people/policy.ts';
import { placeOfPage } from '../../platform/db/paging.ts';
import type { Db } from '../../platform/db/tables.ts';

type IdsPage = TablePage<string> & { households: number };

const counts = [
  sql<number>`(select count(*) from found)`.as('total'),
  sql<number>`(select count(distinct "householdId") from found)`.as('households'),
] as const;

/** Whether it finds about half of the register, or more. So many are quicker to walk in the order of an index than to sort. */
export function isBroad(selection: Selection): boolean {
  const { q = '', account, fields } = selection;
  return (
    q.length <= 1 && !account && !fields && !filterNames.some((name) => name !== 'isHead' && selection[name])
  );
}

/** The ids of one page in the order of names, with the counts of people and households. */
export async function findPage(
  db: Db,
  people: People,
  wanted: number,
  isMostOfThem: boolean,
): Promise<IdsPage> {
  // Materialized, so that the register is read once, and without the households that no condition names.
  const found = db.with(
    (cte) => cte('found').materialized(),
    // Households that come in order are counted in half the time.
    () =>
      people
        .select(isMostOfThem ? ['householdId'] : ['id', 'nameKey', 'householdId'])
        .$if(isMostOfThem, (most) => most.orderBy('householdId')),
  );
  if (!isMostOfThem) {
    const onPage = await found
      .selectFrom((eb) =>
        eb
          .selectFrom('found')
          .select(['id', 'nameKey'])
          .orderBy('nameKey')
          .orderBy('id')
          .limit(limits.rowsPerPage)
          .offset((wanted - 1) * limits.rowsPerPage)
          .as('page'),
      )
      .select(['id', ...counts])
      .orderBy('nameKey')
      .orderBy('id')
      .execute();
    const { total = 0, households = 0 } = onPage[0] ?? {};
    // A page past the end goes on below, and gives the last one.
    if (total > 0 || wanted === 1)
      return { ...placeOfPage(total, wanted), total, households, rows: onPage.map(({ id }) => id) };
  }
  const counted = await found.selectNoFrom(counts).executeTakeFirstOrThrow();
  const { start, ...place } = placeOfPage(counted.total, wanted);
  const onPage = await people
    .select('id')
    .orderBy('nameKey')
    .orderBy('id')
    .limit(limits.rowsPerPage)
    .offset(start)
    .execute();
  return { ...place, ...counted, rows: onPage.map(({ id }) => id) };
}
