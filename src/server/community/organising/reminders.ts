import { setImmediate } from 'node:timers/promises';
import { instantOf, spokenSpan } from '../../../shared/community/events/times.ts';
import { DAY, dateIn, fromNow } from '../../../shared/platform/dates.ts';
import type { Values } from '../../../shared/platform/problem.ts';
import { type Translator, translatorFor } from '../../../shared/platform/translator.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { readSettings, readToday } from '../../core/association/queries.ts';
import { broadcast } from '../../core/broadcasts/broadcast.ts';
import type { Rule } from '../../core/inbox/rules.ts';
import { isAdultOn } from '../../core/people/policy.ts';
import { deleteRows, findRow, insertRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { digestOf } from '../../platform/ids.ts';
import type { Message } from '../../platform/mail/mail.ts';
import type { Reader, Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { isSwitchedOn, ownReplies } from '../event-fees/own-replies.ts';
import { accountsOf } from '../events/messages.ts';
import { isComing, membersPath, readEvent } from '../events/queries.ts';
import type { CalendarEvent, Reply } from '../events/tables.ts';
import { repliesTo } from './parties.ts';

const REMIND_FROM = '09:00';
const REPLIES_PER_WRITE = 50;

/** It changes when the event moves, in time or place. */
export function occasionOf({ id, startsAt, venue }: CalendarEvent): string {
  return digestOf(JSON.stringify([id, startsAt, venue])).slice(0, 16);
}

export function reminderOf(
  reader: Reader,
  event: CalendarEvent,
  timeZone: string,
): Omit<Message, 'values'> & { values(translator: Translator): Values } {
  const { id: eventId, title, venue } = event;
  return {
    // A locked phone shows the first in full, and must not show that someone goes to another feature's event.
    code: event.kind ? 'registrationReminder' : 'eventReminder',
    path: membersPath(reader, event),
    values: ({ language }) => ({
      eventId,
      title,
      venue,
      occasion: occasionOf(event),
      when: spokenSpan(event, language, timeZone),
    }),
  };
}

function isDue(event: CalendarEvent, timeZone: string): boolean {
  const dayBefore = dateIn('UTC', new Date(Date.parse(dateIn(timeZone, new Date(event.startsAt))) - DAY));
  const now = new Date().toISOString();
  return (
    !event.cancelledAt && now >= instantOf(`${dayBefore}T${REMIND_FROM}`, timeZone) && now < event.startsAt
  );
}

async function unremindedReplies(db: Db, event: CalendarEvent): Promise<Reply[]> {
  const { timeZone } = await readSettings(db);
  if (!isDue(event, timeZone) || !(await isSwitchedOn(db, event))) return [];
  const reminded = db
    .selectFrom('eventReminders')
    .select('replyId')
    .where('occasion', '=', occasionOf(event));
  return repliesTo(db, event.id)
    .selectAll()
    .where('status', '=', 'going')
    .where('id', 'not in', reminded)
    .orderBy('answeredById')
    .limit(REPLIES_PER_WRITE)
    .execute();
}

async function adultsOf(db: Db, replies: Reply[]): Promise<Account[]> {
  const accounts: Account[] = [];
  for (const reply of replies) accounts.push(...(await accountsOf(db, reply)));
  const adults = await db
    .selectFrom('people')
    .select('accountId')
    .where('accountId', 'in', ['', ...accounts.map(({ id }) => id)])
    .where(isAdultOn(await readToday(db)))
    .execute();
  return adults.flatMap(({ accountId }) => accounts.find(({ id }) => id === accountId) ?? []);
}

/** The reminders and the note of them commit together, so neither a crash nor a second process repeats any. */
async function remindSome(tx: Transaction, eventId: string): Promise<void> {
  const event = await readEvent(tx.db, eventId);
  const replies = await unremindedReplies(tx.db, event);
  for (const { id: replyId } of replies) {
    await deleteRows(tx.db, 'eventReminders', { replyId });
    await insertRow(tx.db, 'eventReminders', { replyId, occasion: occasionOf(event) });
  }
  const settings = await readSettings(tx.db);
  const reminder = reminderOf(tx, event, settings.timeZone);
  const adults = await adultsOf(tx.db, replies);
  for (const to of adults) {
    const mail = { ...reminder, to, values: reminder.values(translatorFor(to, settings)) };
    // While events are switched off, members have no choice of topics, and another feature's event is still held.
    await (settings.hasEvents ? tx.putOnHome(mail) : tx.notify({ ...mail, priority: 'bulk' }));
  }
  if (settings.hasEvents)
    await broadcast(
      tx,
      { ...reminder, topic: 'eventReminders' },
      adults.map(({ id }) => id),
    );
}

export async function sendReminders({ db, write }: Services, signal?: AbortSignal): Promise<void> {
  const soon = await db
    .selectFrom('events')
    .selectAll()
    .where('endsAt', '>', fromNow(0))
    .where('startsAt', '<', fromNow(2 * DAY))
    .execute();
  for (const { id } of soon) {
    while (!signal?.aborted && (await unremindedReplies(db, await readEvent(db, id))).length > 0) {
      await write((tx) => remindSome(tx, id));
      await setImmediate();
    }
  }
}

/** While the event stands as the reminder says, and its reader is going. */
export const whileGoing: Rule = async (db, { accountId, values }) => {
  const event = await findRow(db, 'events', { id: String(values.eventId) });
  if (!event || !isComing(event) || occasionOf(event) !== values.occasion || !(await isSwitchedOn(db, event)))
    return false;
  const person = await findRow(db, 'people', { accountId });
  return (await ownReplies(db, person?.id ?? null, event.id)).some(({ status }) => status === 'going');
};

export function forgetReminders({ write }: Services): Promise<unknown> {
  return write(({ db, now }) => {
    const coming = db
      .selectFrom('events')
      .innerJoin('eventReplies', 'eventId', 'events.id')
      .select('eventReplies.id')
      .where('endsAt', '>', now);
    return db.deleteFrom('eventReminders').where('replyId', 'not in', coming).execute();
  });
}
