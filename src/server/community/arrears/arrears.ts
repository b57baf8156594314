import type { ArrearsFilter, ArrearsPage, ArrearsRow } from '../../../shared/community/arrears/contract.ts';
import { readToday } from '../../core/association/queries.ts';
import { peopleSeenBy } from '../../core/people/policy.ts';
import { batchesOf } from '../../platform/batches.ts';
import { anyOf } from '../../platform/db/conditions.ts';
import { placeOfPage } from '../../platform/db/paging.ts';
import { containsInAnyCase, matchesSearch } from '../../platform/db/search.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { readStandings, type Standing } from '../dues/standing.ts';

export function isOwing({ status }: Standing): boolean {
  return status === 'owing';
}

async function readDebts(db: Db): Promise<Standing[]> {
  return (await readStandings(db, await readToday(db))).filter(isOwing);
}

export function sumOwed(debts: { owedPaise: number }[]): number {
  return debts.reduce((sum, { owedPaise }) => sum + owedPaise, 0);
}

/** By name. The search reads no more of the register than a treasurer may see. */
async function findDebts(
  db: Db,
  debts: Standing[],
  { q, classId, area }: ArrearsFilter,
): Promise<Standing[]> {
  const debtsOf = groupBy(debts, (debt) => (!classId || debt.classId === classId ? [debt.personId] : []));
  let people = db.selectFrom('people').select('id').orderBy('nameKey').orderBy('id');
  if (area)
    people = people.where(
      'householdId',
      'in',
      db.selectFrom('households').select('id').where('area', '=', area),
    );
  if (q)
    people = people.where(
      anyOf([matchesSearch(['nameKey', 'phone'], q, 'nameKey'), containsInAnyCase('memberNumber', q)]),
    );
  return (await people.execute()).flatMap(({ id }) => debtsOf.get(id) ?? []);
}

async function presentDebts(db: Db, debts: Standing[]): Promise<ArrearsRow[]> {
  const people = await peopleSeenBy(db, { as: 'committee' }, await readToday(db))
    .leftJoin('duesReminders', 'personId', 'person.id')
    .select(['person.id', 'phone', 'area', 'mailedAt', 'whatsAppAt'])
    .where('person.id', 'in', ['', ...debts.map(({ personId }) => personId)])
    .execute();
  const byId = new Map(people.map((person) => [person.id, person]));
  return debts.flatMap((debt) => {
    const person = byId.get(debt.personId);
    return person ? [{ ...debt, ...person, years: debt.owedYears }] : [];
  });
}

export async function listArrears(db: Db, filter: ArrearsFilter): Promise<ArrearsRow[]> {
  const rows: ArrearsRow[] = [];
  for (const batch of batchesOf(await findDebts(db, await readDebts(db), filter), 1000))
    rows.push(...(await presentDebts(db, batch)));
  return rows;
}

async function areasOf(db: Db, debts: Standing[]): Promise<string[]> {
  const owing = new Set(debts.map(({ householdId }) => householdId));
  const homes = await db.selectFrom('households').select(['id', 'area']).execute();
  return [...new Set(homes.flatMap(({ id, area }) => (area && owing.has(id) ? [area] : [])))].sort();
}

export async function pageOfArrears(db: Db, filter: ArrearsFilter, wanted?: number): Promise<ArrearsPage> {
  const debts = await readDebts(db);
  const found = await findDebts(db, debts, filter);
  const { page, pages, start, end } = placeOfPage(found.length, wanted);
  const classes = new Map(debts.map(({ classId, className }) => [classId, className]));
  return {
    rows: await presentDebts(db, found.slice(start, end)),
    page,
    pages,
    total: found.length,
    owedPaise: sumOwed(found),
    classes: [...classes].map(([id, name]) => ({ id, name })).sort((a, b) => a.name.localeCompare(b.name)),
    areas: await areasOf(db, debts),
  };
}
