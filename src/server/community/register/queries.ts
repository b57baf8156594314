import { sql } from 'kysely';
import type { Entry, RegisterRow, Selection } from '../../../shared/community/register/contract.ts';
import { suggestedFilters } from '../../../shared/community/register/filters.ts';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { readToday } from '../../core/association/queries.ts';
import { fieldsVersion, readFieldValues } from '../../core/people/field-values.ts';
import { peopleSeenBy } from '../../core/people/policy.ts';
import { presentHousehold, presentPeople } from '../../core/people/presenters.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Reader } from '../../platform/services.ts';
import { versionOf } from '../../platform/versions.ts';
import { findPage, isBroad } from './paging.ts';
import { committee, selectPeople } from './selection.ts';

const SUGGESTIONS = 300;

type FullRow = RegisterRow & Record<'accountId' | 'guardianId', string | null>;

/** In the order of the ids. */
async function readRows(db: Db, ids: string[], today: string): Promise<FullRow[]> {
  const seen = await peopleSeenBy(db, committee, today)
    .selectAll()
    .where('id', 'in', ['', ...ids])
    .execute();
  seen.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
  return presentPeople(db, seen, today);
}

export async function searchRegister(
  source: Reader,
  selection: Selection,
  page = 1,
): Promise<TablePage<RegisterRow> & { households: number }> {
  const { db } = source;
  const { people, today } = await selectPeople(source, selection);
  const { rows: ids, ...found } = await findPage(db, people, page, await isBroad(people, selection));
  return { ...found, rows: await readRows(db, ids, today) };
}

export async function readEntry(db: Db, id: string): Promise<Entry> {
  const today = await readToday(db);
  const person = (await readRows(db, [id], today))[0] ?? notFound();
  const fields = await readFieldValues(db, committee, id);
  const { accountId, householdId, guardianId, relation } = person;
  return {
    person,
    accountId,
    fields,
    household: householdId ? await presentHousehold(db, committee, householdId) : null,
    guardian: (guardianId && (await readRows(db, [guardianId], today))[0]) || null,
    version: versionOf({ person: person.version, fields: fieldsVersion(fields), relation, guardianId }),
  };
}

/** The commonest first. */
export async function suggestionsFor(db: Db, field: string): Promise<string[]> {
  const people = peopleSeenBy(db, committee, await readToday(db));
  const column = suggestedFilters.find((name) => name === field);
  const values = column
    ? people.select(`${column} as value`)
    : people.innerJoin('fieldValues', 'personId', 'person.id').select('value').where('fieldId', '=', field);
  const rows = await db
    .selectFrom(values.$castTo<{ value: string }>().as('held'))
    .select('value')
    .where('value', 'is not', null)
    .groupBy('value')
    .orderBy(sql`count(*)`, 'desc')
    .orderBy('value')
    .limit(SUGGESTIONS)
    .execute();
  return rows.map(({ value }) => value);
}
