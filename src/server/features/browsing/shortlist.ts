import type { Cards } from '../../../shared/contract/browsing.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Viewer } from '../../platform/http/viewer.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { requireVisible } from '../profiles/policy.ts';
import { findShortlistEntry } from '../profiles/queries.ts';

export async function addToShortlist(tx: Transaction, viewer: Viewer, targetId: string): Promise<void> {
  await requireVisible(tx.db, viewer, targetId);
  await tx.db
    .insertInto('shortlist')
    .values({ profileId: viewer.id, targetId, createdAt: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function removeFromShortlist(tx: Transaction, viewer: Viewer, targetId: string): Promise<void> {
  await tx.db
    .deleteFrom('shortlist')
    .where((eb) => eb.and({ profileId: viewer.id, targetId }))
    .execute();
}

export async function saveNote(
  tx: Transaction,
  viewer: Viewer,
  targetId: string,
  note: string,
): Promise<void> {
  await requireVisible(tx.db, viewer, targetId);
  if (!(await findShortlistEntry(tx.db, viewer.id, targetId))) throw new Problem(409, 'notShortlisted');
  await tx.db
    .updateTable('shortlist')
    .set({ note: note || null })
    .where((eb) => eb.and({ profileId: viewer.id, targetId }))
    .execute();
}

export async function withNotes(db: Db, viewer: Viewer, { items, next }: Cards): Promise<Cards> {
  const entries = await db
    .selectFrom('shortlist')
    .select(['targetId', 'note'])
    .where('profileId', '=', viewer.id)
    .where('targetId', 'in', ['', ...items.map(({ id }) => id)])
    .execute();
  const notes = new Map(entries.map(({ targetId, note }) => [targetId, note]));
  return { items: items.map((card) => ({ ...card, note: notes.get(card.id) ?? '' })), next };
}
