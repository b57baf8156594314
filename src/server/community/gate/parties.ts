import { type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { digitsOf } from '../../../shared/community/gate/code.ts';
import type { Found, Party, ShownAdmission } from '../../../shared/community/gate/contract.ts';
import { readToday } from '../../core/association/queries.ts';
import { peopleSeenBy, type SeenPerson } from '../../core/people/policy.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { balanceOf } from '../event-fees/balances.ts';
import type { CalendarEvent, Reply } from '../events/tables.ts';
import { readReply, readReplyOfPass, seatsOf } from './passes.ts';

// What a volunteer is shown of those who replied: one name for each reply, and nothing else from the register.

const MOST_FOUND = 12;

type Repliers = SelectQueryBuilder<Tables & { person: SeenPerson }, 'person' | 'eventReplies', object>;

/** The living people of each reply. One that names no household stands for its answerer alone. */
function repliers(db: Db, today: string): Repliers {
  const isOfReply = sql<SqlBool>`(
    person."householdId" = "eventReplies"."householdId"
    or person.id = "eventReplies"."personId"
    or person."accountId" = case when coalesce("eventReplies"."householdId", "eventReplies"."personId") is null
      then "eventReplies"."answeredById" end)`;
  return peopleSeenBy(db, { as: 'committee' }, today)
    .innerJoin('eventReplies', (join) => join.on(isOfReply))
    .where('person.deathRecordedAt', 'is', null);
}

/** The head of the household comes first, and then the eldest. */
export async function peopleOf(db: Db, replyId: string): Promise<Pick<SeenPerson, 'name' | 'phone'>[]> {
  return repliers(db, await readToday(db))
    .select(['person.name', 'person.phone'])
    .where('eventReplies.id', '=', replyId)
    .orderBy(sql`case when person."headId" = person.id then 0 else 1 end`)
    .orderBy(sql`coalesce(person."birthDate", '')`)
    .orderBy('person.id')
    .execute();
}

async function nameOf(db: Db, replyId: string): Promise<string | null> {
  return (await peopleOf(db, replyId))[0]?.name ?? null;
}

async function searchReplies(db: Db, eventId: string, q: string): Promise<Reply[]> {
  const code = digitsOf(q);
  if (code) return [await readReplyOfPass(db, eventId, code)];
  if (!q) return [];
  const found = await repliers(db, await readToday(db))
    .select('eventReplies.id')
    .where('eventReplies.eventId', '=', eventId)
    .where('eventReplies.mergedIntoId', 'is', null)
    .where(matchesSearch('person.nameKey', q))
    .groupBy('eventReplies.id')
    .orderBy(sql`min(person."nameKey")`)
    .limit(MOST_FOUND + 1)
    .execute();
  return Promise.all(found.map(({ id }) => readReply(db, id)));
}

export async function searchParties(db: Db, event: CalendarEvent, q: string): Promise<Found> {
  const replies = await searchReplies(db, event.id, q);
  const items = replies
    .slice(0, MOST_FOUND)
    .map(async (reply) => ({ ...(await seatsOf(db, event, reply)), name: await nameOf(db, reply.id) }));
  return { items: await Promise.all(items), hasMore: replies.length > MOST_FOUND };
}

type Which = { id: string } | { replyId: string } | { eventId: string; replyId?: null };

/** Those that stand, the latest first. */
export async function listAdmissions(db: Db, which: Which, most?: number): Promise<ShownAdmission[]> {
  const rows = await db
    .selectFrom('admissions')
    .select(['id', 'replyId', 'walkInName', 'heads', 'createdAt as at'])
    .select((eb) => eb.selectFrom('eventLinks').select('name').whereRef('id', '=', 'linkId').as('volunteer'))
    .select((eb) =>
      eb
        .selectFrom('passes')
        .select('code')
        .whereRef('passes.replyId', '=', 'admissions.replyId')
        .as('passCode'),
    )
    .where((eb) => eb.and(which))
    .where('undoneAt', 'is', null)
    .orderBy('createdAt', 'desc')
    .$if(most !== undefined, (all) => all.limit(most ?? 0))
    .execute();
  return Promise.all(
    rows.map(async ({ replyId, walkInName, ...row }) => ({
      ...row,
      name: replyId ? await nameOf(db, replyId) : walkInName,
      isWalkIn: !replyId,
    })),
  );
}

export async function readParty(db: Db, event: CalendarEvent, shown: string): Promise<Party> {
  const reply = await readReplyOfPass(db, event.id, shown);
  const { owedPaise, claimedPaise } = await balanceOf(db, event, reply);
  return {
    ...(await seatsOf(db, event, reply)),
    name: await nameOf(db, reply.id),
    owedPaise,
    claimedPaise,
    admissions: await listAdmissions(db, { replyId: reply.id }),
  };
}
