import { serialAfter, serialText } from '../../../shared/matrimony/meet/serials.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { isComing, requireComing } from '../../community/events/queries.ts';
import { readSettings } from '../../core/association/queries.ts';
import { updateRows } from '../../platform/db/rows.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { notifyManagers } from '../profiles/partner.ts';
import { meetPath, readMeet, type StoredMeet } from './queries.ts';
import { seatedEntries } from './shown.ts';

/** Numbers those who are seated and have none: first by name whoever is in time, then the rest as they came. */
async function giveNumbers(
  tx: Transaction,
  meet: StoredMeet,
  isInTime: (registeredAt: string) => boolean,
): Promise<number> {
  const entries = await seatedEntries(tx.db, meet.id)
    .select(['meetEntries.id', 'meetEntries.createdAt', 'profileId', 'profiles.name', 'profiles.gender'])
    .select(['profiles.accountId', 'profiles.partnerId'])
    .where('serial', 'is', null)
    .orderBy('nameKey')
    .orderBy('profiles.number')
    .execute();
  if (entries.length === 0) return 0;
  const inTime = entries.filter(({ createdAt }) => isInTime(createdAt));
  const late = entries
    .filter(({ createdAt }) => !isInTime(createdAt))
    .sort((one, other) => one.createdAt.localeCompare(other.createdAt));

  const given = { Female: meet.womenNumbered, Male: meet.menNumbered };
  for (const [place, entry] of [...inTime, ...late].entries()) {
    const gender = entry.gender ?? 'Female';
    const serial = serialAfter(gender, given[gender]++);
    await updateRows(
      tx.db,
      'meetEntries',
      { id: entry.id },
      { serial, lateAt: place < inTime.length ? null : tx.now },
    );
    await notifyManagers(tx, entry, {
      code: 'meetNumbered',
      profileId: entry.profileId,
      values: { meetId: meet.id, title: meet.title, candidate: entry.name ?? '', serial: serialText(serial) },
      path: meetPath(meet),
    });
  }
  await updateRows(tx.db, 'meets', { id: meet.id }, { womenNumbered: given.Female, menNumbered: given.Male });
  return entries.length;
}

/** Follows every change to a meet's entries. In a frozen meet, whoever has just got a seat gets a number. */
export async function afterEntriesChanged(tx: Transaction, meetId: string): Promise<void> {
  const meet = await readMeet(tx.db, meetId);
  if (meet.frozenAt && isComing(meet)) await giveNumbers(tx, meet, () => false);
  for (const feature of tx.features) await feature.onMeetEntriesChanged?.(tx, meetId);
  tx.markStale('meetEntries');
}

export async function freezeMeet(tx: Transaction, convenor: Actor, id: string): Promise<void> {
  const meet = await readMeet(tx.db, id);
  if (meet.frozenAt) return;
  requireComing(meet);
  const { timeZone } = await readSettings(tx.db);
  const { bookletClosesOn: lastDay, title } = meet;
  const count = await giveNumbers(tx, meet, (at) => !lastDay || dateIn(timeZone, new Date(at)) <= lastDay);
  await updateRows(tx.db, 'meets', { id }, { frozenAt: tx.now });
  await tx.log(convenor, 'meet.frozen', null, { title, count });
  await afterEntriesChanged(tx, id);
  tx.markStale('events');
}
