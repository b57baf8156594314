import { localTimeOf } from '../../../shared/community/events/times.ts';
import type { ManagedMeet, Meet, MeetInput } from '../../../shared/matrimony/meet/contract.ts';
import { createEvent, editEvent } from '../../community/events/commands.ts';
import { announceEvent } from '../../community/events/messages.ts';
import { presentEvent } from '../../community/events/presenters.ts';
import { readSeats } from '../../community/events/queries.ts';
import type { CalendarEvent } from '../../community/events/tables.ts';
import { readSettings, readToday } from '../../core/association/queries.ts';
import { findRow, insertRow, updateRows } from '../../platform/db/rows.ts';
import { invalid, notFound } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion, versionOf } from '../../platform/versions.ts';
import { countEntries } from './list.ts';
import { findMeet, meetPath, type StoredMeet } from './queries.ts';

function versionOfMeet({ sequence, bookletClosesOn }: StoredMeet): string {
  return versionOf({ sequence, bookletClosesOn });
}

export async function presentMeet(services: Services, meet: StoredMeet): Promise<Meet> {
  const { seatsLeft } = await readSeats(services.db, meet);
  const url = services.config.publicUrl + meetPath(meet);
  return { ...meet, ...(await presentEvent(services, meet)), seatsLeft, url };
}

export async function presentToConvenor(services: Services, meet: StoredMeet): Promise<ManagedMeet> {
  const counts = await countEntries(services.db, meet.id);
  return { ...(await presentMeet(services, meet)), counts, version: versionOfMeet(meet) };
}

async function checkBookletDay(
  tx: Transaction,
  event: CalendarEvent,
  day: string,
  isNew: boolean,
): Promise<void> {
  const { timeZone } = await readSettings(tx.db);
  const field = 'bookletClosesOn';
  if (day > localTimeOf(event.startsAt, timeZone)) throw invalid([{ field, code: 'bookletClosesAfterMeet' }]);
  if (isNew && day < (await readToday(tx.db))) throw invalid([{ field, code: 'bookletClosesInPast' }]);
}

/** It tells nobody. */
export async function createMeet(
  tx: Transaction,
  convenor: Actor,
  id: string,
  input: MeetInput,
): Promise<CalendarEvent> {
  if (await findRow(tx.db, 'events', { id })) notFound();
  const { bookletClosesOn = null } = input;
  const event = await createEvent(tx, convenor, input, { id, kind: 'meet' });
  if (bookletClosesOn) await checkBookletDay(tx, event, bookletClosesOn, true);
  await insertRow(tx.db, 'meets', { id, bookletClosesOn, womenNumbered: 0, menNumbered: 0 });
  return event;
}

export async function saveMeet(
  tx: Transaction,
  convenor: Actor,
  id: string,
  input: MeetInput,
): Promise<void> {
  const before = await findMeet(tx.db, id);
  if (!before) return announceEvent(tx, await createMeet(tx, convenor, id, input));
  const { bookletClosesOn = null, version, ...details } = input;
  const event = await editEvent(tx, convenor, before, details);
  const isDayNew = bookletClosesOn !== before.bookletClosesOn;
  if (isDayNew || event.sequence !== before.sequence) requireVersion(version, versionOfMeet(before));
  if (bookletClosesOn) await checkBookletDay(tx, event, bookletClosesOn, isDayNew);
  if (!isDayNew) return;
  await updateRows(tx.db, 'meets', { id }, { bookletClosesOn });
  await tx.log(convenor, 'meet.bookletDay', null, { title: event.title, day: bookletClosesOn ?? 'none' });
  tx.markStale('events');
}
