import { DAY, fromNow, HOUR } from '../../../shared/platform/dates.ts';
import { findAssociation, readToday } from '../../core/association/queries.ts';
import { deleteRows, listRows } from '../../platform/db/rows.ts';
import type { Instant } from '../../platform/db/tables.ts';
import type { Job } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { change } from './commands.ts';
import { dropFiles, settleFiles } from './files.ts';
import type { Announcement } from './tables.ts';
import { ritesOf } from './words.ts';

export async function eraseAnnouncement(tx: Transaction, { id, tellingId }: Announcement): Promise<void> {
  await dropFiles(tx, await listRows(tx.db, 'announcementFiles', { announcementId: id }));
  await deleteRows(tx.db, 'announcements', { id });
  tx.markStale(tellingId ? 'announcements' : 'submissions');
}

export async function eraseSubmissions(tx: Transaction, accountId: string): Promise<void> {
  for (const row of await listRows(tx.db, 'announcements', { accountId })) await eraseAnnouncement(tx, row);
  await dropFiles(tx, await listRows(tx.db, 'announcementFiles', { accountId }));
}

/** A rite is often held at the family's home, and a printed card gives the address too, so those go with it. */
async function removeContacts(tx: Transaction, row: Announcement): Promise<void> {
  const rites = JSON.stringify(ritesOf(row).map((rite) => ({ ...rite, place: '' })));
  const blanks = { contactName: '', contactPhone: '', address: '', fileId: null, contactsGoOn: null };
  await settleFiles(tx, await change(tx, row, { ...blanks, rites }));
  tx.markStale('announcements');
}

export const condolenceJob: Job = {
  name: 'condolenceContacts',
  every: HOUR,
  run: ({ write }) =>
    write(async (tx) => {
      if (!(await findAssociation(tx.db))) return;
      const today = await readToday(tx.db);
      const due = await tx.db
        .selectFrom('announcements')
        .selectAll()
        .where('contactsGoOn', '<=', today)
        .execute();
      for (const row of due) await removeContacts(tx, row);
      if (due.length > 0) tx.scrubAfterCommit();
    }),
};

/** A published notice is the association's record and stays, as does one that nobody has read yet. */
export function purgeAnnouncements({ write }: Services, cutOff: Instant): Promise<void> {
  return write(async (tx) => {
    const closed = tx.db
      .selectFrom('announcements')
      .selectAll()
      .where('status', 'in', ['declined', 'withdrawn'])
      .where('decidedAt', '<', cutOff);
    for (const row of await closed.execute()) await eraseAnnouncement(tx, row);
    const unused = tx.db
      .selectFrom('announcementFiles')
      .selectAll()
      .where('announcementId', 'is', null)
      .where('createdAt', '<', fromNow(-DAY));
    await dropFiles(tx, await unused.execute());
  });
}
