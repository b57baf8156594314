import type { EventInput } from '../../../shared/community/events/contract.ts';
import { instantOf } from '../../../shared/community/events/times.ts';
import { changedFields } from '../../../shared/platform/changes.ts';
import { fieldList } from '../../../shared/platform/translator.ts';
import { readSettings } from '../../core/association/queries.ts';
import { insertRow, listRows, updateRows } from '../../platform/db/rows.ts';
import { type FieldError, invalid, Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion, versionOf } from '../../platform/versions.ts';
import { notifyRepliers } from './messages.ts';
import { isComing, requireComing } from './queries.ts';
import { seatWaiting } from './replies.ts';
import type { CalendarEvent, Reply } from './tables.ts';

type Details = Pick<CalendarEvent, keyof EventInput>;
export type NewEvent = Pick<EventInput, 'title' | 'startsAt' | 'endsAt' | 'venue'> & Partial<EventInput>;

export function versionOfEvent(event: CalendarEvent): string {
  return versionOf({ sequence: event.sequence });
}

/** A time that an edit leaves alone may have passed. */
function checkTimes(now: string, { startsAt, endsAt, repliesCloseAt }: Details, before?: Details): void {
  const errors: FieldError[] = [];
  if (startsAt < now && startsAt !== before?.startsAt)
    errors.push({ field: 'startsAt', code: 'eventInPast' });
  if (endsAt <= startsAt) errors.push({ field: 'endsAt', code: 'eventEndsBeforeStart' });
  else if (repliesCloseAt && repliesCloseAt > endsAt)
    errors.push({ field: 'repliesCloseAt', code: 'eventClosesAfterEnd' });
  else if (repliesCloseAt && repliesCloseAt < now && !before)
    errors.push({ field: 'repliesCloseAt', code: 'eventClosesInPast' });
  if (errors.length > 0) throw invalid(errors);
}

async function detailsOf(tx: Transaction, input: NewEvent, before?: Details): Promise<Details> {
  const { timeZone } = await readSettings(tx.db);
  const details: Details = {
    title: input.title,
    text: input.text ?? '',
    startsAt: instantOf(input.startsAt, timeZone),
    endsAt: instantOf(input.endsAt, timeZone),
    venue: input.venue,
    capacity: input.capacity ?? null,
    repliesCloseAt: input.repliesCloseAt ? instantOf(input.repliesCloseAt, timeZone) : null,
    isPublic: input.isPublic ? 1 : 0,
    adultFeePaise: input.adultFeePaise ?? 0,
    childFeePaise: input.childFeePaise ?? 0,
    guestFeePaise: input.guestFeePaise ?? 0,
  };
  // The form shows minutes, and sending them back does not move a time that has seconds.
  for (const name of ['startsAt', 'endsAt'] as const)
    if (before?.[name].slice(0, 16) === details[name].slice(0, 16)) details[name] = before[name];
  checkTimes(tx.now, details, before);
  return details;
}

/** It tells nobody: see `announceEvent`. */
export async function createEvent(
  tx: Transaction,
  actor: Actor,
  input: NewEvent,
  { id = newId(), kind }: { id?: string | undefined; kind?: string } = {},
): Promise<CalendarEvent> {
  const made = { id, kind: kind ?? null, sequence: 0, createdAt: tx.now, updatedAt: tx.now };
  const event = await insertRow(tx.db, 'events', { ...(await detailsOf(tx, input)), ...made });
  await tx.log(actor, 'event.created', null, { title: event.title });
  tx.markStale('events');
  return event;
}

export async function updateEvent(
  tx: Transaction,
  before: CalendarEvent,
  changes: Partial<CalendarEvent>,
): Promise<CalendarEvent> {
  const columns = { ...changes, sequence: before.sequence + 1, updatedAt: tx.now };
  await updateRows(tx.db, 'events', { id: before.id }, columns);
  tx.markStale('events');
  return { ...before, ...columns };
}

function repliesTo(tx: Transaction, { id }: CalendarEvent): Promise<Reply[]> {
  return listRows(tx.db, 'eventReplies', { eventId: id });
}

export async function editEvent(
  tx: Transaction,
  actor: Actor,
  before: CalendarEvent,
  input: NewEvent & { version?: string | undefined },
): Promise<CalendarEvent> {
  if (before.cancelledAt) throw new Problem(409, 'eventIsCancelled');
  const details = await detailsOf(tx, input, before);
  const changed = changedFields(before, details);
  if (changed.length === 0) return before;
  requireVersion(input.version, versionOfEvent(before));
  const event = await updateEvent(tx, before, details);
  await tx.log(actor, 'event.edited', null, { title: event.title, fields: fieldList('event', changed) });
  // Those who said no hear too, since the new time or place may suit them.
  if (isComing(event) && changed.some((name) => ['startsAt', 'endsAt', 'venue'].includes(name)))
    await notifyRepliers(tx, event, await repliesTo(tx, event), 'eventChanged');
  await seatWaiting(tx, event);
  return event;
}

export async function cancelEvent(
  tx: Transaction,
  actor: Actor,
  before: CalendarEvent,
  reason: string,
): Promise<void> {
  if (before.cancelledAt) return;
  requireComing(before);
  const event = await updateEvent(tx, before, { cancelledAt: tx.now, cancelReason: reason });
  await tx.log(actor, 'event.cancelled', null, { title: event.title, reason });
  for (const feature of tx.features) await feature.onEventCancelled?.(tx, event);
  const coming = (await repliesTo(tx, event)).filter(({ status }) => status !== 'notComing');
  await notifyRepliers(tx, event, coming, 'eventCancelled');
}
