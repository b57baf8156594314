import { type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { readToday } from '../../core/association/queries.ts';
import { isAdultOn, type People, peopleSeenBy, type SeenPerson } from '../../core/people/policy.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { CalendarEvent, Reply } from '../events/tables.ts';

export type Member = Pick<
  SeenPerson,
  'id' | 'name' | 'nameKey' | 'householdId' | 'accountId' | 'phone' | 'area'
> & {
  isAdult: SqlBool;
};

/** Those whom one reply is for, or would be. A reply of no household stands for its answerer alone. */
export interface Party {
  reply?: Reply;
  /** The head first and then the eldest, as at the gate. None once they are erased. */
  people: Member[];
}

/** Someone with no household is one by themselves. */
export const HOUSEHOLD = sql<string>`coalesce(person."householdId", person.id)`;

export function livingPeople(db: Db, today: string): People {
  return peopleSeenBy(db, { as: 'committee' }, today).where('deathRecordedAt', 'is', null);
}

function livingMembers(db: Db, today: string): People {
  return livingPeople(db, today).where('confirmedAt', 'is not', null).where('leftAt', 'is', null);
}

/** The members of households from which nobody has replied. */
export function silentMembers(db: Db, today: string, eventId: string): People {
  const answered = db
    .selectFrom('eventReplies')
    .leftJoin('people', 'people.id', 'personId')
    .select(sql<string>`coalesce("eventReplies"."householdId", people."householdId", people.id, '')`.as('id'))
    .where('eventId', '=', eventId);
  return livingMembers(db, today).where(HOUSEHOLD, 'not in', answered);
}

function readMembers(people: People, today: string): Promise<Member[]> {
  return people
    .select(['id', 'name', 'nameKey', 'householdId', 'accountId', 'phone', 'area'])
    .select(sql<SqlBool>`(select ${isAdultOn(today)} from people where people.id = person.id)`.as('isAdult'))
    .orderBy(sql`case when "headId" = id then 0 else 1 end`)
    .orderBy(sql`coalesce("birthDate", '')`)
    .orderBy('id')
    .execute();
}

export function repliesTo(db: Db, eventId: string): SelectQueryBuilder<Tables, 'eventReplies', object> {
  return db.selectFrom('eventReplies').where('eventId', '=', eventId).where('mergedIntoId', 'is', null);
}

export async function readParties(db: Db, { id }: CalendarEvent): Promise<Required<Party>[]> {
  const [replies, today] = [repliesTo(db, id), await readToday(db)];
  const replying = livingPeople(db, today).where((eb) =>
    eb.or([
      eb('person.householdId', 'in', replies.select('eventReplies.householdId')),
      eb('person.id', 'in', replies.select('personId')),
      eb('person.accountId', 'in', replies.select('answeredById')),
    ]),
  );
  const peopleOf = groupBy(await readMembers(replying, today), (one) => [
    `household ${one.householdId}`,
    `person ${one.id}`,
    `account ${one.accountId}`,
  ]);
  function keyOf({ householdId, personId, answeredById }: Reply): string {
    if (householdId) return `household ${householdId}`;
    return personId ? `person ${personId}` : `account ${answeredById ?? ''}`;
  }
  const rows = await replies.selectAll().orderBy('id').execute();
  return rows.map((reply) => ({ reply, people: peopleOf.get(keyOf(reply)) ?? [] }));
}

/** None for an event that another feature runs, whose organiser may not read the register. */
export async function readSilentParties(db: Db, event: CalendarEvent): Promise<Party[]> {
  if (event.kind) return [];
  const today = await readToday(db);
  const members = await readMembers(silentMembers(db, today, event.id), today);
  return [...groupBy(members, ({ householdId, id }) => [householdId ?? id]).values()].map((people) => ({
    people,
  }));
}
