import { sql } from 'kysely';
import type { Summary } from '../../../shared/community/dues/contract.ts';
import { fold } from '../../../shared/platform/text.ts';
import { isAdultOn } from '../../core/people/policy.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { classFinder, type DuesClass } from './classes.ts';
import type { Holder } from './holders.ts';

// Who in the register is in none of the committee's classes.

const isPresent = sql<boolean>`"confirmedAt" is not null and "deathRecordedAt" is null and "leftAt" is null`;

/** The commonest first. */
function readSpellings(db: Db): Promise<{ text: string; people: number }[]> {
  return db
    .selectFrom('people')
    .select([
      sql<string>`"memberClass"`.as('text'),
      sql<number>`count(case when ${isPresent} then 1 end)`.as('people'),
    ])
    .where('memberClass', 'is not', null)
    .groupBy('memberClass')
    .orderBy('people', 'desc')
    .orderBy('memberClass')
    .execute();
}

/** The names that living members have in the register, and that are no class. */
export async function readUnknownNames(db: Db, classes: DuesClass[]): Promise<Summary['unknown']> {
  const classOf = classFinder(classes);
  const unknown = (await readSpellings(db)).filter(({ text, people }) => people > 0 && !classOf(text));
  return [...groupBy(unknown, ({ text }) => [fold(text)]).values()].map((spellings) => ({
    name: spellings[0]?.text ?? '',
    people: spellings.reduce((sum, { people }) => sum + people, 0),
  }));
}

/** The dead too, since a household may have its class from one of them. */
export async function readIdsNaming(db: Db, className: string): Promise<string[]> {
  const names = (await readSpellings(db))
    .map(({ text }) => text)
    .filter((name) => fold(name) === fold(className));
  if (names.length === 0) return [];
  const people = await db.selectFrom('people').select('id').where('memberClass', 'in', names).execute();
  return people.map(({ id }) => id);
}

/** Adults whom no household's class covers either. Someone who has no household counts as a head. */
export async function readClassless(
  db: Db,
  today: string,
  holders: Pick<Holder, 'memberIds'>[],
): Promise<Record<'heads' | 'adults', string[]>> {
  const covered = new Set(holders.flatMap(({ memberIds }) => memberIds));
  const people = await db
    .selectFrom('people')
    .leftJoin('households', 'households.id', 'householdId')
    .select(['people.id', 'headId'])
    .where('memberClass', 'is', null)
    .where(isPresent)
    .where(isAdultOn(today))
    .execute();
  const adults = people.filter(({ id }) => !covered.has(id));
  return {
    adults: adults.map(({ id }) => id),
    heads: adults.filter(({ id, headId }) => (headId ?? id) === id).map(({ id }) => id),
  };
}
