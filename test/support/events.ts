import { findReplyOf } from '../../src/server/community/events/queries.ts';
import { readPersonOfAccount } from '../../src/server/core/people/queries.ts';
import { updateRows } from '../../src/server/platform/db/rows.ts';
import { DAY, fromNow, HOUR } from '../../src/shared/platform/dates.ts';
import { ok } from './client.ts';

/** A free event of three hours, a week from now, with no limit. */
export function eventBody(given = {}) {
  const times = { startsAt: fromNow(7 * DAY), endsAt: fromNow(7 * DAY + 3 * HOUR) };
  return { title: 'Sneh Milan', venue: 'Samaj Bhavan', ...times, ...given };
}

/** Switches events on, publishes one, and gives its id. */
export async function addEvent(site, given = {}) {
  await ok(site.admin.patch('/api/admin/settings', { hasEvents: true }));
  return (await ok(site.admin.post('/api/admin/calendar/events', eventBody(given)))).id;
}

/** Replies as a member, and gives the reply's row. */
export async function replyTo(site, member, eventId, heads = { adults: 2 }) {
  await ok(member.send('PUT', `/api/calendar/events/${eventId}/reply`, heads));
  return findReplyOf(site.services.db, eventId, await readPersonOfAccount(site.services.db, member.id));
}

/** Sets what no route would, such as a time in the past. */
export function setEvent(site, id, columns) {
  return site.services.write((tx) => updateRows(tx.db, 'events', { id }, columns));
}
