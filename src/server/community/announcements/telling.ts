import type { Values } from '../../../shared/platform/problem.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { broadcast } from '../../core/broadcasts/broadcast.ts';
import type { Rule, Rules } from '../../core/inbox/rules.ts';
import { findRow, updateRows } from '../../platform/db/rows.ts';
import type { Feature } from '../../platform/feature.ts';
import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { findShown, isSwitchedOn } from './queries.ts';
import type { Announcement } from './tables.ts';
import { bodyOf, headlineOf, pathOf } from './words.ts';

export async function tellMembers(tx: Transaction, row: Announcement, tellingId = newId()): Promise<void> {
  const { id, kind } = row;
  await updateRows(tx.db, 'announcements', { id }, { tellingId });
  if (!(await findShown(tx.db, 'members', id))) return;
  // These words stand wherever the stored mail is listed. `freshValues` replaces them as it is sent.
  const values = ({ say }: Translator): Values => ({
    id,
    tellingId,
    headline: say(`announcements.kinds.${kind}`),
    body: '',
    isEdited: 'false',
  });
  await broadcast(tx, { topic: kind, code: 'announcement', path: pathOf(row), values });
}

/** The queue holds only the notice's id and kind, so unsent mail follows an edit and keeps no copy of an address or phone. */
export const freshValues: Feature['freshValues'] = {
  async announcement(db, { id }, translator): Promise<Values> {
    const row = await findRow(db, 'announcements', { id: String(id) });
    if (!row) return {};
    return {
      headline: headlineOf(translator, row),
      body: bodyOf(translator, row) || row.title,
      isEdited: String(row.editedAt !== null),
    };
  },
};

function whileIn(status: Announcement['status']): Rule {
  return async (db, { values, createdAt }) => {
    const row = await findRow(db, 'announcements', { id: String(values.id), status });
    return !!row && (row.decidedAt ?? '') <= createdAt;
  };
}

export const announcementRules = {
  /** Only the latest telling goes, so that nobody gets two at once. */
  announcement: async (db, { values }) =>
    (await findShown(db, 'members', String(values.id)))?.tellingId === values.tellingId,
  announcementWaiting: whileIn('waiting'),
  announcementPublished: async (db, { values }) => !!(await findShown(db, 'members', String(values.id))),
  announcementDeclined: async (db, message) => (await isSwitchedOn(db)) && whileIn('declined')(db, message),
} satisfies Rules;
