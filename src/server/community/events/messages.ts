import { spokenSpan } from '../../../shared/community/events/times.ts';
import type { Values } from '../../../shared/platform/problem.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { readSettings } from '../../core/association/queries.ts';
import { broadcast } from '../../core/broadcasts/broadcast.ts';
import type { Rules } from '../../core/inbox/rules.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { eventPath, isComing, membersPath, readEvent } from './queries.ts';
import type { CalendarEvent, Reply } from './tables.ts';

/** The members with a log-in whose reply this is. */
export function accountsOf(db: Db, { householdId, personId, answeredById }: Reply): Promise<Account[]> {
  const members = db
    .selectFrom('accounts')
    .selectAll()
    .where('status', '=', 'member')
    .where('unjoinedSince', 'is', null);
  if (!householdId && !personId) return members.where('id', '=', answeredById).execute();
  const people = db
    .selectFrom('people')
    .select('accountId')
    .where(householdId ? 'people.householdId' : 'people.id', '=', householdId ?? personId);
  return members.where('id', 'in', people).execute();
}

/** Each account hears once, however many of the replies are its own. */
export async function notifyRepliers(
  tx: Transaction,
  event: CalendarEvent,
  replies: Reply[],
  code: 'eventChanged' | 'eventCancelled' | 'eventSeated',
): Promise<void> {
  const { hasEvents, language, timeZone } = await readSettings(tx.db);
  if (!hasEvents && !event.kind) return;
  const path = membersPath(tx, event);
  const { id: eventId, title, venue } = event;
  const about = { eventId, title, venue, reason: event.cancelReason ?? '' };
  const told = new Set<string>();
  const whenIn = new Map<string, string>();
  for (const reply of replies) {
    for (const to of await accountsOf(tx.db, reply)) {
      if (told.has(to.id)) continue;
      told.add(to.id);
      const spoken = to.language ?? language;
      const when = whenIn.get(spoken) ?? spokenSpan(event, spoken, timeZone);
      whenIn.set(spoken, when);
      const times = `${event.startsAt} ${event.endsAt}`;
      await tx.notify({ to, code, path, values: { ...about, when, times, replyId: reply.id } });
    }
  }
}

/** Tells the members who follow new events. While events are off, nobody hears. */
export async function announceEvent(tx: Transaction, event: CalendarEvent): Promise<void> {
  if (!(await readSettings(tx.db)).hasEvents) return;
  const values = { eventId: event.id, title: event.title, when: '', venue: '', text: '' };
  await broadcast(tx, { topic: 'newEvents', code: 'eventPublished', path: eventPath(event), values });
}

/** A crowd's mail can wait for days, so it is worded from the event as it then is. */
export async function wordAnnouncement(db: Db, stored: Values, { language }: Translator): Promise<Values> {
  const event = await readEvent(db, String(stored.eventId));
  const { title, venue, text } = event;
  return { title, venue, text, when: spokenSpan(event, language, (await readSettings(db)).timeZone) };
}

async function shownEvent(db: Db, id: unknown): Promise<CalendarEvent | undefined> {
  const event = await findRow(db, 'events', { id: String(id) });
  return event?.kind || (await readSettings(db)).hasEvents ? event : undefined;
}

export const eventRules: Rules = {
  async eventPublished(db, { values }) {
    const event = await shownEvent(db, values.eventId);
    return !!event && isComing(event);
  },
  async eventChanged(db, { values }) {
    const event = await shownEvent(db, values.eventId);
    if (!event || !isComing(event)) return false;
    return values.times === `${event.startsAt} ${event.endsAt}` && values.venue === event.venue;
  },
  async eventCancelled(db, { values }) {
    return ((await shownEvent(db, values.eventId))?.endsAt ?? '') > new Date().toISOString();
  },
  async eventSeated(db, { values }) {
    const event = await shownEvent(db, values.eventId);
    const reply = await findRow(db, 'eventReplies', { id: String(values.replyId) });
    return !!event && isComing(event) && reply?.status === 'going';
  },
};
