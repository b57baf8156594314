import { handOverReply, withdrawReply } from '../../community/events/replies.ts';
import type { CalendarEvent, Reply } from '../../community/events/tables.ts';
import { findRow, listRows, updateRows } from '../../platform/db/rows.ts';
import type { Row } from '../../platform/db/tables.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import type { Handover } from '../profiles/handlers.ts';
import { markManagersStale } from '../profiles/partner.ts';
import { readProfile } from '../profiles/queries.ts';
import type { HiddenPart } from './handlers.ts';
import { afterEntriesChanged } from './numbering.ts';

// How an entry follows its reply, its profile and its event.

const NO_CONSENTS = { bookletAt: null, bookletPhotoAt: null, stageAt: null, screenPhotoAt: null, word: null };

export async function announceHidden(
  tx: Transaction,
  entry: Row<'meetEntries'>,
  part: HiddenPart,
  actor: Actor | null,
): Promise<void> {
  for (const feature of tx.features) await feature.onMeetEntryHidden?.(tx, entry, part, actor);
}

function entriesOfProfile(tx: Transaction, { id }: Row<'profiles'>): Promise<Row<'meetEntries'>[]> {
  return listRows(tx.db, 'meetEntries', { profileId: id });
}

export async function onReplyChanged(
  tx: Transaction,
  event: CalendarEvent,
  reply: Reply,
  before?: Reply,
): Promise<void> {
  const entry = event.kind === 'meet' && (await findRow(tx.db, 'meetEntries', { replyId: reply.id }));
  if (!entry || reply.status === before?.status) return;
  if (reply.status === 'notComing')
    await updateRows(tx.db, 'meetEntries', { id: entry.id }, { ...NO_CONSENTS, arrivedAt: null });
  if (before?.status === 'going') await announceHidden(tx, entry, 'everything', null);
  await afterEntriesChanged(tx, event.id);
  markManagersStale(tx, await readProfile(tx.db, entry.profileId));
}

export async function onEventCancelled(tx: Transaction, { id, kind }: CalendarEvent): Promise<void> {
  if (kind !== 'meet') return;
  for (const entry of await listRows(tx.db, 'meetEntries', { meetId: id }))
    await announceHidden(tx, entry, 'everything', null);
  await afterEntriesChanged(tx, id);
}

/** A pause or a suspension may end before the day, so it keeps the seats. */
export async function onProfileHidden(
  tx: Transaction,
  profile: Row<'profiles'>,
  actor: Actor | null,
): Promise<void> {
  for (const entry of await entriesOfProfile(tx, profile)) {
    await announceHidden(tx, entry, 'everything', actor);
    await afterEntriesChanged(tx, entry.meetId);
  }
}

export async function onProfileClosed(tx: Transaction, profile: Row<'profiles'>): Promise<void> {
  for (const { replyId } of await entriesOfProfile(tx, profile)) await withdrawReply(tx, replyId);
}

export async function onProfileShown(tx: Transaction, profile: Row<'profiles'>): Promise<void> {
  for (const { meetId } of await entriesOfProfile(tx, profile)) await afterEntriesChanged(tx, meetId);
}

export async function onProfileErasing(
  tx: Transaction,
  profile: Row<'profiles'>,
  actor: Actor,
): Promise<void> {
  for (const entry of await entriesOfProfile(tx, profile)) {
    await announceHidden(tx, entry, 'everything', actor);
    await withdrawReply(tx, entry.replyId);
  }
}

/** The seats and the number go with the profile. The consents were the giver's, so the taker starts with none. */
export async function onProfileHandedOver(
  tx: Transaction,
  profile: Row<'profiles'>,
  { taker }: Handover,
): Promise<void> {
  for (const entry of await entriesOfProfile(tx, profile)) {
    await updateRows(tx.db, 'meetEntries', { id: entry.id }, NO_CONSENTS);
    await handOverReply(tx, entry.replyId, taker.id);
    await announceHidden(tx, entry, 'everything', taker);
    await afterEntriesChanged(tx, entry.meetId);
  }
}
