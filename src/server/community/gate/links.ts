import type { EventLinkList, NewEventLink } from '../../../shared/community/gate/links.ts';
import { fromNow, HOUR } from '../../../shared/platform/dates.ts';
import { findRow, insertRow, updateRows } from '../../platform/db/rows.ts';
import type { Db, Instant } from '../../platform/db/tables.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import { digestOf, newToken } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import type { Actor } from '../../platform/transaction.ts';
import type { CalendarEvent } from '../events/tables.ts';
import type { EventLink } from './tables.ts';

// A link is for one event and one `use`, and gives no other right. Only its digest is stored.

export interface OpenedLink {
  link: EventLink;
  event: CalendarEvent;
}

/** Programmes run late. */
const GRACE = 6 * HOUR;

/** It follows the event, so a postponement needs no new links. */
export function expiryOf(event: CalendarEvent): Instant {
  return new Date(Date.parse(event.endsAt) + GRACE).toISOString();
}

function hasExpired(event: CalendarEvent): boolean {
  return expiryOf(event) <= fromNow(0);
}

export async function listEventLinks(db: Db, event: CalendarEvent, use: string): Promise<EventLinkList> {
  const links = await db
    .selectFrom('eventLinks')
    .select(['id', 'name'])
    .where('eventId', '=', event.id)
    .where('use', '=', use)
    .where('withdrawnAt', 'is', null)
    .orderBy('createdAt')
    .execute();
  return { links, expiresAt: expiryOf(event), hasExpired: hasExpired(event) };
}

/** `path` is the screen that the link opens. The token follows its #, so it reaches no log and no Referer. */
export function makeEventLink(
  { write, config }: Services,
  actor: Actor,
  { event, use, path }: { event: CalendarEvent; use: string; path: string },
  { id, name }: NewEventLink,
): Promise<{ url: string }> {
  if (hasExpired(event)) throw new Problem(409, 'tooLateForLink');
  const token = newToken();
  const link = { id, eventId: event.id, use, name, tokenDigest: digestOf(token) };
  return write(async (tx) => {
    const earlier = await findRow(tx.db, 'eventLinks', { id });
    if (!earlier) {
      await insertRow(tx.db, 'eventLinks', { ...link, createdAt: tx.now });
      await tx.log(actor, 'eventLinkMade', null, { link: name, title: event.title });
    } else if (earlier.eventId === event.id && earlier.use === use && !earlier.withdrawnAt) {
      // The first answer was lost, and with it the only copy of the token.
      await updateRows(tx.db, 'eventLinks', { id }, link);
    } else notFound();
    tx.markStale('gate');
    return { url: `${config.publicUrl}${path}#${token}` };
  });
}

export function withdrawEventLink(
  { write }: Services,
  actor: Actor,
  { event, use }: { event: CalendarEvent; use: string },
  id: string,
): Promise<void> {
  return write(async (tx) => {
    const link = (await findRow(tx.db, 'eventLinks', { id, eventId: event.id, use })) ?? notFound();
    if (link.withdrawnAt) return;
    await updateRows(tx.db, 'eventLinks', { id }, { withdrawnAt: tx.now });
    await tx.log(actor, 'eventLinkWithdrawn', null, { link: link.name, title: event.title });
    tx.markStale('gate');
  });
}

/** For use inside a write, where the link may have been withdrawn since it was opened. */
export async function readEventLink(db: Db, use: string, token: string): Promise<OpenedLink> {
  const link = await findRow(db, 'eventLinks', { tokenDigest: digestOf(token), use });
  const event = link && (await findRow(db, 'events', { id: link.eventId }));
  if (!link || !event) throw new Problem(404, 'eventLinkUnknown');
  if (link.withdrawnAt) throw new Problem(410, 'eventLinkWithdrawn');
  if (hasExpired(event)) throw new Problem(410, 'eventLinkExpired');
  return { link, event };
}

/** Only unknown tokens are counted and refused, so a guest on the hall's Wi-Fi cannot shut a good link out. */
export async function openEventLink(
  { db, throttle }: Services,
  use: string,
  token: string,
  ip: string,
): Promise<OpenedLink> {
  try {
    return await readEventLink(db, use, token);
  } catch (error) {
    if (error instanceof Problem && error.status === 404) await throttle.spend('linkByAddress', ip);
    throw error;
  }
}
