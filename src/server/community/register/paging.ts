import { sql } from 'kysely';
import type { Selection } from '../../../shared/community/register/contract.ts';
import { filterNames } from '../../../shared/community/register/filters.ts';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { limits } from '../../../shared/platform/limits.ts';
import type { People } from '../../core/people/policy.ts';
import { countOf, pageOfCounted, placeOfPage } from '../../platform/db/paging.ts';
import type { Order } from '../../platform/db/sorting.ts';
import type { Db } from '../../platform/db/tables.ts';

type IdsPage = TablePage<string> & { households: number };

const byName: Order = [
  ['nameKey', 'asc'],
  ['id', 'asc'],
];

const counts = [
  sql<number>`(select count(*) from found)`.as('total'),
  sql<number>`(select count(distinct "householdId") from found)`.as('households'),
] as const;

/** More people than this are quicker to walk in the order of an index than to sort. */
const MANY = 15_000;
/** Ids are random and hexadecimal, so those below this one are a 64th of all. */
const SAMPLE = { below: '04', oneIn: 64 };

/** Whether it finds many, judged by a sample. Either answer gives the same page. */
export async function isBroad(people: People, selection: Selection): Promise<boolean> {
  const { q, account, fields } = selection;
  // The index lacks the filters' columns.
  if (account || fields || filterNames.some((name) => name !== 'isHead' && selection[name])) return false;
  return !q || (await countOf(people.where('householdId', '<', SAMPLE.below))) * SAMPLE.oneIn > MANY;
}

/** The ids of one page in the order of names, with the counts of people and households. */
export async function findPage(db: Db, people: People, wanted: number, findsMany: boolean): Promise<IdsPage> {
  // Materialized, so that the register is read once, and without the households that no condition names.
  const found = db.with(
    (cte) => cte('found').materialized(),
    // Households that come in order are counted in half the time.
    () =>
      people
        .select(findsMany ? ['householdId'] : ['id', 'nameKey', 'householdId'])
        .$if(findsMany, (many) => many.orderBy('householdId')),
  );
  if (!findsMany) {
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
  const page = await pageOfCounted(people.select('id'), byName, wanted, counted.total);
  return { ...page, ...counted, rows: page.rows.map(({ id }) => id) };
}
