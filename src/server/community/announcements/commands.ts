import type {
  AnnouncementEdit,
  AnnouncementInput,
} from '../../../shared/community/announcements/contract.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { readAccount } from '../../core/accounts/queries.ts';
import { readSettings, readToday } from '../../core/association/queries.ts';
import { findRow, insertRow, updateRows } from '../../platform/db/rows.ts';
import { idOfRequest, newId } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion } from '../../platform/versions.ts';
import { checkContent, contentOf, dayContactsGo, versionOfContent } from './content.ts';
import { settleFiles } from './files.ts';
import { readAnnouncement } from './queries.ts';
import type { Announcement, Content } from './tables.ts';
import { tellMembers } from './telling.ts';

type Act = 'submitted' | 'published' | 'edited' | 'toldAgain' | 'declined' | 'withdrawn' | 'deleted';

/** The entry is also listed on the page of the member who submitted the notice. */
export async function record(tx: Transaction, actor: Actor, act: Act, row: Announcement): Promise<void> {
  const about = row.accountId ? await readAccount(tx.db, row.accountId) : null;
  await tx.log(actor, `announcements.${act}`, about, { title: row.title });
  tx.markStale(row.tellingId || act === 'published' ? 'announcements' : 'submissions');
  if (row.accountId) tx.markStale('session', row.accountId);
}

export async function change(
  tx: Transaction,
  row: Announcement,
  changes: Partial<Announcement>,
): Promise<Announcement> {
  await updateRows(tx.db, 'announcements', { id: row.id }, changes);
  return { ...row, ...changes };
}

export async function insertAnnouncement(
  tx: Transaction,
  actor: Actor,
  input: AnnouncementInput,
  state: Pick<Announcement, 'id' | 'status' | 'accountId'>,
): Promise<Announcement> {
  const content = contentOf(input);
  await checkContent(tx.db, actor.id, content);
  const contactsGoOn = dayContactsGo(content, await readToday(tx.db));
  const values = { ...content, ...state, contactsGoOn, reason: '', listedAt: tx.now };
  const row = await insertRow(tx.db, 'announcements', values);
  await settleFiles(tx, row);
  return row;
}

async function keepVersion(tx: Transaction, before: Announcement): Promise<void> {
  const { id: announcementId, title, text, fileId, editedAt, listedAt } = before;
  const version = { id: newId(), announcementId, title, text, fileId, shownFrom: editedAt ?? listedAt };
  await insertRow(tx.db, 'announcementVersions', version);
}

/** A pin, an audience or an end date is not an edit that readers need to know of. */
function readsAlike(before: Content, after: Content): boolean {
  const { isPinned, isPublic, endsOn } = before;
  return versionOfContent(before) === versionOfContent({ ...after, isPinned, isPublic, endsOn });
}

export async function editAnnouncement(
  tx: Transaction,
  actor: Actor,
  id: string,
  edit: AnnouncementInput & Partial<AnnouncementEdit>,
): Promise<void> {
  const before = await readAnnouncement(tx.db, id);
  const content = contentOf(edit, before);
  let row = before;
  if (versionOfContent(content) !== versionOfContent(before)) {
    requireVersion(edit.version, versionOfContent(before));
    await checkContent(tx.db, actor.id, content, before);
    const showsEdit = before.tellingId !== null && !readsAlike(before, content);
    if (showsEdit && before.kind === 'meeting') await keepVersion(tx, before);
    const listedOn = dateIn((await readSettings(tx.db)).timeZone, new Date(before.listedAt));
    row = await change(tx, before, {
      ...content,
      contactsGoOn: dayContactsGo(content, listedOn),
      editedAt: showsEdit ? tx.now : before.editedAt,
    });
    await settleFiles(tx, row);
    await record(tx, actor, 'edited', row);
  }
  if (edit.tellsAgain && row.status === 'published' && edit.requestId !== row.tellingId) {
    await tellMembers(tx, row, edit.requestId);
    await record(tx, actor, 'toldAgain', row);
  }
}

/** A request that is sent again with other words, after a lost answer, corrects the notice that it made. */
export async function publishNew(tx: Transaction, actor: Actor, input: AnnouncementInput): Promise<string> {
  const id = idOfRequest(actor, input.requestId);
  if (await findRow(tx.db, 'announcements', { id })) {
    await editAnnouncement(tx, actor, id, input);
    return id;
  }
  const row = await insertAnnouncement(tx, actor, input, { id, status: 'published', accountId: null });
  await tellMembers(tx, row);
  await record(tx, actor, 'published', row);
  return id;
}
