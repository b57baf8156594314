import { householdInput, membershipInput, personInput } from '../../../shared/core/people/inputs.ts';
import { isChildOn } from '../../../shared/core/people/person.ts';
import { relations, relationTo } from '../../../shared/core/people/relations.ts';
import type { HouseholdView, PersonView } from '../../../shared/core/people/views.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { versionOf } from '../../platform/versions.ts';
import { readToday } from '../association/queries.ts';
import { peopleSeenBy, type SeenPerson, type Viewer } from './policy.ts';
import { kinshipsOf, readHousehold } from './queries.ts';
import type { Household, Person } from './tables.ts';

function versionOfFields(record: object, fields: object): string {
  return versionOf(Object.fromEntries(Object.entries(record).filter(([field]) => field in fields)));
}

export function personVersion(person: Person | SeenPerson): string {
  return versionOfFields(person, { ...personInput.shape, ...membershipInput.shape });
}

export function householdVersion(household: Household): string {
  return versionOfFields(household, householdInput.shape);
}

/** For the committee and the family, a page of people at a time. The response's schema drops the other columns. */
export async function presentPeople(
  db: Db,
  people: SeenPerson[],
  today: string,
): Promise<(PersonView & Omit<SeenPerson, keyof PersonView>)[]> {
  const kinships = await kinshipsOf(db, [...new Set(people.flatMap(({ id, headId }) => [id, headId ?? id]))]);
  const joined = await db
    .selectFrom('accounts')
    .select('id')
    .where('id', 'in', ['', ...people.flatMap(({ accountId }) => accountId ?? [])])
    .where('unjoinedSince', 'is', null)
    .execute();
  return people.map((person) => ({
    ...person,
    relation: relationTo(person.headId, person, kinships),
    isChild: isChildOn(today, person),
    isConfirmed: person.confirmedAt !== null,
    isDeceased: person.deathRecordedAt !== null,
    hasJoined: joined.some(({ id }) => id === person.accountId),
    isListed: person.isListed === 1,
    version: personVersion(person),
  }));
}

function inFamilyOrder(one: PersonView, other: PersonView): number {
  const rank = ({ relation }: PersonView): number => relations.indexOf(relation ?? 'other');
  return (
    Number(one.isDeceased) - Number(other.isDeceased) ||
    rank(one) - rank(other) ||
    (one.birthDate ?? '9999').localeCompare(other.birthDate ?? '9999') ||
    one.name.localeCompare(other.name)
  );
}

export async function presentHousehold(
  db: Db,
  viewer: Extract<Viewer, { as: 'committee' | 'family' }>,
  id: string,
): Promise<HouseholdView> {
  const today = await readToday(db);
  const people = await peopleSeenBy(db, viewer, today).selectAll().where('householdId', '=', id).execute();
  if (people.length === 0 && viewer.as !== 'committee') notFound();
  const household = await readHousehold(db, id);
  const presented = await presentPeople(db, people, today);
  return { ...household, version: householdVersion(household), people: presented.sort(inFamilyOrder) };
}
