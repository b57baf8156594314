import { sql } from 'kysely';
import type { PublicEvent } from '../../../shared/community/events/contract.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Person } from '../../core/people/tables.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Caller } from '../../platform/http/caller.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import type { Reader } from '../../platform/services.ts';
import type { EventKind } from './handlers.ts';
import type { CalendarEvent, Reply } from './tables.ts';

export type Replier = Pick<Person, 'id' | 'householdId'>;

export function eventPath({ id }: Pick<CalendarEvent, 'id'>): string {
  return `/event?id=${id}`;
}

export function stateOf(event: CalendarEvent): PublicEvent['state'] {
  const now = new Date().toISOString();
  if (event.cancelledAt) return 'cancelled';
  if (event.endsAt <= now) return 'over';
  return event.repliesCloseAt && event.repliesCloseAt <= now ? 'closed' : 'open';
}

/** It is neither over nor cancelled. */
export function isComing(event: CalendarEvent): boolean {
  return ['open', 'closed'].includes(stateOf(event));
}

export function requireComing(event: CalendarEvent): void {
  if (!isComing(event)) throw new Problem(409, event.cancelledAt ? 'eventIsCancelled' : 'eventIsOver');
}

export function kindOf({ features }: Reader, { kind }: CalendarEvent): EventKind | undefined {
  return kind ? features.map(({ eventKinds }) => eventKinds?.[kind]).find(Boolean) : undefined;
}

/** The screen on which members reply. */
export function membersPath(reader: Reader, event: CalendarEvent): string {
  return kindOf(reader, event)?.replyPath(event) ?? eventPath(event);
}

export async function readEvent(db: Db, id: string): Promise<CalendarEvent> {
  return (await findRow(db, 'events', { id })) ?? notFound();
}

export async function requireEventsOn(db: Db): Promise<void> {
  if (!(await readSettings(db)).hasEvents) notFound();
}

export async function readMembersEvent(db: Db, id: string): Promise<CalendarEvent> {
  await requireEventsOn(db);
  return readEvent(db, id);
}

export async function readPublicEvent(db: Db, id: string): Promise<CalendarEvent> {
  const event = await readMembersEvent(db, id);
  return event.isPublic ? event : notFound();
}

export function mayManage(
  reader: Reader,
  caller: Pick<Caller, 'permissions'>,
  event: CalendarEvent,
): boolean {
  const permissions = kindOf(reader, event)?.permissions ?? ['events.manage'];
  return permissions.some((permission) => caller.permissions.includes(permission));
}

/** Every route with the permission `events.organise` begins with this. */
export async function readManagedEvent(
  reader: Reader,
  caller: Pick<Caller, 'permissions'>,
  id: string,
): Promise<CalendarEvent> {
  const event = await readEvent(reader.db, id);
  if (!mayManage(reader, caller, event)) throw new Problem(403, 'outsideYourRoles');
  return event;
}

export interface Seats {
  /** Heads. */
  going: number;
  waiting: number;
  /** Null is no limit. */
  seatsLeft: number | null;
}

export async function readSeats(db: Db, { id, capacity }: CalendarEvent): Promise<Seats> {
  const rows = await db
    .selectFrom('eventReplies')
    .select(['status', sql<number>`sum(adults + children + guests)`.as('heads')])
    .where('eventId', '=', id)
    .groupBy('status')
    .execute();
  const heads = (status: string): number => Number(rows.find((row) => row.status === status)?.heads ?? 0);
  const going = heads('going');
  return {
    going,
    waiting: heads('waiting'),
    seatsLeft: capacity === null ? null : Math.max(0, capacity - going),
  };
}

/** Those who wait, in order. */
export function readQueue(db: Db, eventId: string): Promise<Reply[]> {
  return db
    .selectFrom('eventReplies')
    .selectAll()
    .where('eventId', '=', eventId)
    .where('status', '=', 'waiting')
    .orderBy('queuedAt')
    .execute();
}

/** From 1, or null if it does not wait. */
export async function readPlace(db: Db, reply: Reply): Promise<number | null> {
  if (reply.status !== 'waiting') return null;
  return (await readQueue(db, reply.eventId)).findIndex(({ id }) => id === reply.id) + 1;
}

/** A household's replies, the household's own first. They include any that its people gave before they had one. */
export function repliesOf(db: Db, { id, householdId }: Replier, eventId?: string): Promise<Reply[]> {
  const people = db
    .selectFrom('people')
    .select('people.id')
    .where((eb) => eb.or([eb('people.id', '=', id), eb('people.householdId', '=', householdId)]));
  return db
    .selectFrom('eventReplies')
    .selectAll()
    .where((eb) => eb.or([eb('householdId', '=', householdId), eb('personId', 'in', people)]))
    .$if(eventId !== undefined, (replies) => replies.where('eventId', '=', eventId ?? ''))
    .orderBy(sql`"householdId" is null`)
    .orderBy('id')
    .execute();
}

export async function findReplyOf(db: Db, eventId: string, person: Replier): Promise<Reply | undefined> {
  return (await repliesOf(db, person, eventId))[0];
}
