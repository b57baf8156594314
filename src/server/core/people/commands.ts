import type { Insertable } from 'kysely';
import { byConsent } from '../../../shared/core/people/person.ts';
import type { LogCode } from '../../../shared/platform/catalogues.ts';
import { changedFields } from '../../../shared/platform/changes.ts';
import type { Values } from '../../../shared/platform/problem.ts';
import { batchesOf } from '../../platform/batches.ts';
import { takeNext } from '../../platform/db/counters.ts';
import { deleteRows, findRow, insertRow, listRows, updateRows } from '../../platform/db/rows.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { newId } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readHousehold, readPerson } from './queries.ts';
import { householdKeys, personKeys } from './search-keys.ts';
import type { Household, Person } from './tables.ts';

// How other features write people and households. The caller checks the rules, and logs the act.

const BATCH = 500;

export type NewPerson = Pick<Person, 'name'> & Partial<Person>;

export const noConsents = byConsent((): 0 => 0);

export const noHome = { address: null, area: null, city: null, nativePlace: null, gotra: null };

function personRow(tx: Transaction, person: NewPerson): Insertable<Tables['people']> {
  // SQLite gives null, not the default, for a column that only some rows of one insert name.
  return { id: newId(), createdAt: tx.now, ...noConsents, ...person, ...personKeys(person) };
}

async function householdKeyOf(tx: Transaction, id: string | null | undefined): Promise<string | null> {
  return id ? (await readHousehold(tx.db, id)).searchKey : null;
}

export async function insertPerson(tx: Transaction, person: NewPerson): Promise<Person> {
  const householdKey = await householdKeyOf(tx, person.householdId);
  return insertRow(tx.db, 'people', personRow(tx, { ...person, householdKey }));
}

export async function insertPeople(tx: Transaction, people: NewPerson[]): Promise<void> {
  for (const batch of batchesOf(people, BATCH)) {
    const householdIds = batch.map(({ householdId }) => householdId ?? '');
    const households = await tx.db
      .selectFrom('households')
      .select(['id', 'searchKey'])
      .where('id', 'in', householdIds)
      .execute();
    const keys = new Map(households.map(({ id, searchKey }) => [id, searchKey]));
    const rows = batch.map((person) =>
      personRow(tx, { ...person, householdKey: keys.get(person.householdId ?? '') ?? null }),
    );
    await tx.db.insertInto('people').values(rows).execute();
  }
}

/** A consent covers the number and the home for which it was given, and not the next ones. */
function lapsedConsents(person: Person, columns: Partial<Person>): Partial<Person> {
  const changed = changedFields(person, columns);
  return {
    ...(changed.includes('phone') && { showsPhone: 0 }),
    ...(changed.includes('householdId') && { showsAddress: 0 }),
  };
}

/** It leaves their account alone. `correctPerson` keeps the two in step. */
export async function updatePerson(tx: Transaction, id: string, given: Partial<Person>): Promise<Person> {
  const person = await readPerson(tx.db, id);
  const columns = { ...lapsedConsents(person, given), ...given };
  const changed = { ...person, ...columns };
  const hasMoved = changed.householdId !== person.householdId;
  const householdKey = hasMoved ? await householdKeyOf(tx, changed.householdId) : person.householdKey;
  const keys = { ...personKeys(changed), householdKey };
  await updateRows(tx.db, 'people', { id }, { ...columns, ...keys });
  return { ...changed, ...keys };
}

/** Counts on past any number that a roll brought. */
async function nextHouseholdNumber(tx: Transaction): Promise<string> {
  const number = String(await takeNext(tx.db, 'household'));
  return (await findRow(tx.db, 'households', { number })) ? nextHouseholdNumber(tx) : number;
}

export async function insertHousehold(tx: Transaction, details: Partial<Household> = {}): Promise<Household> {
  const household = { ...details, number: details.number ?? (await nextHouseholdNumber(tx)) };
  const row = { id: newId(), createdAt: tx.now, ...household, ...householdKeys(household) };
  return insertRow(tx.db, 'households', row);
}

export async function updateHousehold(
  tx: Transaction,
  id: string,
  columns: Partial<Household>,
): Promise<Household> {
  const household = await readHousehold(tx.db, id);
  const changed = { ...household, ...columns };
  const keys = householdKeys(changed);
  await updateRows(tx.db, 'households', { id }, { ...columns, ...keys });
  if (keys.searchKey !== household.searchKey)
    await updateRows(tx.db, 'people', { householdId: id }, { householdKey: keys.searchKey });
  return { ...changed, ...keys };
}

/**
 * Call it when someone has left, died or been erased. The head is always a living, confirmed member of the household:
 * the eldest, unless the caller has named one. An empty household keeps nothing but its number.
 */
export async function settleHousehold(tx: Transaction, id: string | null): Promise<void> {
  if (!id) return;
  const people = await listRows(tx.db, 'people', { householdId: id });
  const { headId } = await readHousehold(tx.db, id);
  const bornOn = ({ birthDate }: Person): string => birthDate ?? '9999';
  const eligible = people
    .filter(({ confirmedAt, deathRecordedAt }) => confirmedAt && !deathRecordedAt)
    .sort((one, other) => bornOn(one).localeCompare(bornOn(other)) || one.id.localeCompare(other.id));
  const head = eligible.find((person) => person.id === headId) ?? eligible[0];
  await updateHousehold(tx, id, { headId: head?.id ?? null, ...(people.length === 0 && noHome) });
  await markHouseholdStale(tx, id);
}

/** For someone with no account. Their links and field values go by foreign key. */
export async function erasePerson(tx: Transaction, actor: Actor, person: Person): Promise<void> {
  for (const feature of tx.features) await feature.onPersonErasing?.(tx, person, actor);
  await deleteRows(tx.db, 'people', { id: person.id });
  await settleHousehold(tx, person.householdId);
  tx.markStale('register');
  tx.scrubAfterCommit();
}

/** The committee's screens fetch again, and so do those of everyone in the household. */
export async function markHouseholdStale(tx: Transaction, householdId: string | null): Promise<void> {
  tx.markStale('register');
  const people = householdId ? await listRows(tx.db, 'people', { householdId }) : [];
  for (const { accountId } of people) if (accountId) tx.markStale('family', accountId);
}

/** The entry names the person, and stands on their account's page if they have one. */
export function logAbout(
  tx: Transaction,
  actor: Actor | null,
  code: LogCode,
  { accountId, name }: Pick<Person, 'accountId' | 'name'>,
  details: Values = {},
): Promise<void> {
  return tx.log(actor, code, accountId ? { id: accountId, name } : null, { name, ...details });
}
