import type { Values } from '../../../shared/platform/problem.ts';
import { readAccount } from '../../core/accounts/queries.ts';
import { readToday } from '../../core/association/queries.ts';
import { findRow } from '../../platform/db/rows.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { change, record } from './commands.ts';
import { dayContactsGo, versionOfContent } from './content.ts';
import { readAnnouncement, summarise } from './queries.ts';
import { eraseAnnouncement } from './removal.ts';
import type { Announcement } from './tables.ts';
import { tellMembers } from './telling.ts';

// A decision that has been taken already changes nothing, so a second press is harmless.

async function tellSubmitter(
  tx: Transaction,
  { id, accountId, title }: Announcement,
  code: 'announcementPublished' | 'announcementDeclined',
  values: Values = {},
): Promise<void> {
  if (!accountId) return;
  const path = code === 'announcementPublished' ? `/notice?id=${id}` : '/notices/mine';
  await tx.notify({ to: await readAccount(tx.db, accountId), code, values: { id, title, ...values }, path });
}

export async function publish(tx: Transaction, actor: Actor, id: string, version?: string): Promise<void> {
  const before = await readAnnouncement(tx.db, id);
  if (before.status === 'published') return;
  if (version && version !== versionOfContent(before)) throw new Problem(409, 'noticeChanged');
  const today = await readToday(tx.db);
  if (summarise(before, today).hasEnded) throw new Problem(409, 'noticeEndPast');
  const isFirstTime = before.tellingId === null;
  const row = await change(tx, before, {
    status: 'published',
    reason: '',
    decidedAt: tx.now,
    ...(isFirstTime && { listedAt: tx.now, contactsGoOn: dayContactsGo(before, today) }),
  });
  await tellMembers(tx, row);
  await record(tx, actor, 'published', row);
  if (isFirstTime) await tellSubmitter(tx, row, 'announcementPublished');
}

export async function decline(tx: Transaction, actor: Actor, id: string, reason: string): Promise<void> {
  const before = await readAnnouncement(tx.db, id);
  if (before.status === 'declined') return;
  if (before.status !== 'waiting') throw new Problem(409, 'noticeAlreadyPublished');
  const row = await change(tx, before, { status: 'declined', reason, decidedAt: tx.now });
  await record(tx, actor, 'declined', row);
  await tellSubmitter(tx, row, 'announcementDeclined', { reason });
}

export async function withdraw(tx: Transaction, actor: Actor, id: string): Promise<void> {
  const before = await readAnnouncement(tx.db, id);
  if (before.status === 'withdrawn') return;
  if (before.status !== 'published') throw new Problem(409, 'noticeNotPublished');
  const row = await change(tx, before, { status: 'withdrawn', decidedAt: tx.now });
  await record(tx, actor, 'withdrawn', row);
}

export async function closeDeathOffer(tx: Transaction, id: string): Promise<void> {
  const row = await readAnnouncement(tx.db, id);
  await change(tx, row, { offerClosedAt: row.offerClosedAt ?? tx.now });
  tx.markStale('submissions');
}

export async function deleteAnnouncement(tx: Transaction, actor: Actor, id: string): Promise<void> {
  const row = await findRow(tx.db, 'announcements', { id });
  if (!row) return;
  if (row.status === 'published' || row.status === 'waiting') throw new Problem(409, 'noticeStillOpen');
  await record(tx, actor, 'deleted', row);
  await eraseAnnouncement(tx, row);
  tx.scrubAfterCommit();
}
