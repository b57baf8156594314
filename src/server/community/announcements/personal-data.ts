import { listRows } from '../../platform/db/rows.ts';
import type { Services } from '../../platform/services.ts';
import { ritesOf } from './words.ts';

/** Files are listed and not included, since a few PDFs would make the download too large for a phone. */
export async function personalData({ db }: Services, { id }: { id: string }): Promise<object> {
  const submitted = await listRows(db, 'announcements', { accountId: id });
  const files = await db
    .selectFrom('announcementFiles')
    .leftJoin('announcements', 'announcements.id', 'announcementId')
    .select(['announcementFiles.id', 'announcementFiles.kind', 'createdAt'])
    .where((eb) => eb('announcements.accountId', '=', id).or('announcementFiles.accountId', '=', id))
    .execute();
  return {
    announcements: {
      submitted: submitted.map(({ accountId: _account, tellingId: _telling, ...row }) => ({
        ...row,
        rites: ritesOf(row),
      })),
      files,
    },
  };
}
