import type { ReplyStatus } from '../../../shared/community/events/replies.ts';
import { readPerson } from '../../core/people/queries.ts';
import type { Person } from '../../core/people/tables.ts';
import { findRow, listRows, updateRows } from '../../platform/db/rows.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { isComing, type Replier, readEvent } from './queries.ts';
import { seatWaiting, updateReply, WITHDRAWN, withdrawReply } from './replies.ts';
import type { CalendarEvent, Reply } from './tables.ts';

// A reply holds counts and no names. So it stays with its household while anyone lives there, and follows the last to leave.

const RANK: Record<ReplyStatus, number> = { going: 2, waiting: 1, notComing: 0 };

/** Never more seats than the two held. Replies of the same people are not added up. */
function combined(kept: Reply, spare: Reply, areSamePeople: boolean): Partial<Reply> {
  const { id, householdId, personId } = kept;
  if (RANK[spare.status] > RANK[kept.status]) return { ...spare, id, householdId, personId };
  if (areSamePeople || spare.status !== kept.status) return kept;
  return {
    adults: kept.adults + spare.adults,
    children: kept.children + spare.children,
    guests: kept.guests + spare.guests,
    feePaise: kept.feePaise + spare.feePaise,
    queuedAt: [kept.queuedAt, spare.queuedAt].sort()[0] ?? null,
  };
}

async function moveReply(tx: Transaction, reply: Reply, to: Replier, areSamePeople = false): Promise<void> {
  const { householdId } = to;
  const holder = householdId ? { householdId } : { personId: to.id };
  const nobody = { householdId: null, personId: null };
  const event = await readEvent(tx.db, reply.eventId);
  const kept = await findRow(tx.db, 'eventReplies', { eventId: event.id, ...holder });
  if (!kept) await updateReply(tx, event, reply, { ...nobody, ...holder });
  else if (kept.id !== reply.id && isComing(event)) {
    await updateRows(tx.db, 'eventReplies', { mergedIntoId: reply.id }, { mergedIntoId: kept.id });
    await updateReply(tx, event, reply, {
      ...WITHDRAWN,
      ...nobody,
      answeredById: null,
      mergedIntoId: kept.id,
    });
    await updateReply(tx, event, kept, combined(kept, reply, areSamePeople));
    await seatWaiting(tx, event);
  }
}

/** The household's replies, if nobody lives there but the one who is about to go. */
async function leftBehindIn(tx: Transaction, householdId: string | null, goneId?: string): Promise<Reply[]> {
  const people = await listRows(tx.db, 'people', { householdId });
  const isLivedIn = people.some(({ id, deathRecordedAt }) => id !== goneId && !deathRecordedAt);
  return isLivedIn ? [] : listRows(tx.db, 'eventReplies', { householdId });
}

export async function followMovers(
  tx: Transaction,
  [mover]: Person[],
  fromId: string,
  toId: string | null,
): Promise<void> {
  if (!mover) return;
  for (const reply of await leftBehindIn(tx, fromId))
    await moveReply(tx, reply, { id: mover.id, householdId: toId });
}

/** What someone answered alone becomes part of their new household's reply. */
export async function followHoused(tx: Transaction, person: Replier): Promise<void> {
  for (const reply of await listRows(tx.db, 'eventReplies', { personId: person.id }))
    await moveReply(tx, reply, person);
}

export async function followMerged(tx: Transaction, from: Person, to: Person): Promise<void> {
  const merged = await readPerson(tx.db, to.id);
  for (const { id, householdId } of [to, from]) {
    const own = await listRows(tx.db, 'eventReplies', { personId: id });
    for (const reply of [...own, ...(await leftBehindIn(tx, householdId, from.id))])
      await moveReply(tx, reply, merged, true);
  }
}

/** For someone who has died, or is being erased. Gives whether any seats or places were given up. */
export async function withdrawRepliesOf(tx: Transaction, { id, householdId }: Person): Promise<boolean> {
  const own = await listRows(tx.db, 'eventReplies', { personId: id });
  let isAny = false;
  for (const reply of [...own, ...(await leftBehindIn(tx, householdId, id))])
    if (await withdrawReply(tx, reply.id)) isAny = true;
  return isAny;
}

/** An import, and its undoing, move and delete people in bulk and call no handler. */
export async function followImports(tx: Transaction, event: CalendarEvent): Promise<void> {
  const replies = tx.db.selectFrom('eventReplies').where('eventId', '=', event.id);
  const living = tx.db.selectFrom('people').select('people.id').where('deathRecordedAt', 'is', null);
  const housed = await replies
    .innerJoin('people', 'people.id', 'personId')
    .select(['people.id', 'people.householdId'])
    .where('people.householdId', 'is not', null)
    .execute();
  for (const person of housed) await followHoused(tx, person);
  const ofNobody = await replies
    .select('eventReplies.id')
    .where('status', '!=', 'notComing')
    .where(({ not, exists, ref }) =>
      not(exists(living.where('people.id', '=', ref('eventReplies.personId')))),
    )
    .where(({ not, exists, ref }) =>
      not(exists(living.where('people.householdId', '=', ref('eventReplies.householdId')))),
    )
    .execute();
  for (const { id } of ofNobody) await withdrawReply(tx, id);
}
