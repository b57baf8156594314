import type {
  EventsQuery,
  ManagedEvent,
  MembersEvent,
  OwnReply,
  PublicEvent,
} from '../../../shared/community/events/contract.ts';
import { readSettings } from '../../core/association/queries.ts';
import { decodeCursor, encodeCursor } from '../../platform/db/cursor.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import { versionOf } from '../../platform/versions.ts';
import { versionOfEvent } from './commands.ts';
import { eventPath, findReplyOf, kindOf, type Replier, readPlace, readSeats, stateOf } from './queries.ts';
import type { CalendarEvent, Reply } from './tables.ts';

const PAGE = 20;

export function versionOfReply(reply: Reply | undefined): string {
  return reply ? versionOf({ heads: [reply.adults, reply.children, reply.guests] }) : '';
}

/** Coming events from the soonest, or past ones from the latest. */
export async function pageOfEvents<Item>(
  db: Db,
  { when, cursor, onlyPublic }: EventsQuery & { onlyPublic?: boolean },
  present: (event: CalendarEvent) => Promise<Item>,
): Promise<{ items: Item[]; next: string | null }> {
  const [order, beyond] = when === 'past' ? (['desc', '<'] as const) : (['asc', '>'] as const);
  let events = db.selectFrom('events').selectAll().where('endsAt', beyond, new Date().toISOString());
  if (onlyPublic) events = events.where('isPublic', '=', 1);
  const after = decodeCursor(cursor);
  if (after)
    events = events.where((eb) =>
      eb(eb.refTuple('startsAt', 'id'), beyond, eb.tuple(String(after[0]), after[1])),
    );
  const rows = await events
    .orderBy('startsAt', order)
    .orderBy('id', order)
    .limit(PAGE + 1)
    .execute();
  const last = rows.length > PAGE ? rows[PAGE - 1] : undefined;
  return {
    items: await Promise.all(rows.slice(0, PAGE).map(present)),
    next: last ? encodeCursor([last.startsAt, last.id]) : null,
  };
}

export async function presentEvent({ db, config }: Services, event: CalendarEvent): Promise<PublicEvent> {
  const { timeZone } = await readSettings(db);
  return {
    ...event,
    isPublic: !!event.isPublic,
    timeZone,
    state: stateOf(event),
    url: config.publicUrl + eventPath(event),
  };
}

async function presentReply(db: Db, reply: Reply): Promise<OwnReply> {
  const answerer = await findRow(db, 'accounts', { id: reply.answeredById ?? '' });
  return {
    ...reply,
    place: await readPlace(db, reply),
    answeredBy: answerer?.name ?? null,
    isByCommittee: !!reply.isByCommittee,
    version: versionOfReply(reply),
  };
}

export async function presentToMember(
  services: Services,
  person: Replier,
  event: CalendarEvent,
): Promise<MembersEvent> {
  const { db } = services;
  const reply = await findReplyOf(db, event.id, person);
  return {
    ...(await presentEvent(services, event)),
    capacity: event.capacity,
    seatsLeft: event.capacity === null ? null : (await readSeats(db, event)).seatsLeft,
    reply: reply ? await presentReply(db, reply) : null,
    replyPath: kindOf(services, event)?.replyPath(event) ?? null,
  };
}

export async function presentToOrganiser(services: Services, event: CalendarEvent): Promise<ManagedEvent> {
  return {
    ...(await presentEvent(services, event)),
    ...(await readSeats(services.db, event)),
    capacity: event.capacity,
    adminPath: kindOf(services, event)?.adminPath(event) ?? null,
    version: versionOfEvent(event),
  };
}
