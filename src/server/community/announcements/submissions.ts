import type { Submission } from '../../../shared/community/announcements/contract.ts';
import { findRow, listRows } from '../../platform/db/rows.ts';
import { Problem } from '../../platform/http/problem.ts';
import { idOfRequest } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { editAnnouncement, insertAnnouncement, record } from './commands.ts';
import { requireSwitchedOn } from './queries.ts';
import { eraseAnnouncement } from './removal.ts';

const MOST_WAITING = 5;
/** Only the committee chooses these. */
export const plainly = { isPinned: false, isPublic: false, endsOn: '', fundId: '' };

export async function submit(tx: Transaction, member: Actor, submission: Submission): Promise<string> {
  await requireSwitchedOn(tx.db);
  const [id, input] = [idOfRequest(member, submission.requestId), { ...submission, ...plainly }];
  const earlier = await findRow(tx.db, 'announcements', { id });
  if (earlier?.status === 'waiting') await editAnnouncement(tx, member, id, input);
  if (earlier) return id;

  const state = { status: 'waiting', accountId: member.id } as const;
  if ((await listRows(tx.db, 'announcements', state)).length >= MOST_WAITING)
    throw new Problem(409, 'tooManySubmissions', { limit: MOST_WAITING });
  const row = await insertAnnouncement(tx, member, input, { id, ...state });
  await record(tx, member, 'submitted', row);
  await tx.notifyRestOfCommittee({
    code: 'announcementWaiting',
    values: { id, title: row.title, name: member.name },
    path: `/admin/manage/notices/notice?id=${id}`,
    aboutAccountId: member.id,
  });
  return id;
}

export async function deleteSubmission(tx: Transaction, member: Actor, id: string): Promise<void> {
  const row = await findRow(tx.db, 'announcements', { id, accountId: member.id });
  if (!row) return;
  if (row.tellingId) throw new Problem(409, 'noticeAlreadyPublished');
  await record(tx, member, 'deleted', row);
  await eraseAnnouncement(tx, row);
}
