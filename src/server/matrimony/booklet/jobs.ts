import { fromNow, MINUTE } from '../../../shared/platform/dates.ts';
import { deleteRows, findRow, updateRows } from '../../platform/db/rows.ts';
import { discardFiles } from '../../platform/files/orphans.ts';
import type { Job } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { partKeysOf } from './files.ts';
import { hasUnprintableProfile } from './queries.ts';
import { removeBooklet, withdrawBooklet } from './removal.ts';

/** The process that makes a booklet reports its progress every few seconds. */
const PRESUMED_DEAD_AFTER = 2 * MINUTE;

/** Its entries and files go. The row stays, so that the admin sees that it failed. */
export async function failBooklet(tx: Transaction, id: string): Promise<void> {
  const booklet = await findRow(tx.db, 'booklets', { id, status: 'making' });
  if (!booklet) return;
  await updateRows(tx.db, 'booklets', { id }, { status: 'failed', parts: 0, bytes: 0 });
  await deleteRows(tx.db, 'bookletEntries', { bookletId: id });
  await discardFiles(tx, partKeysOf(booklet));
}

export async function tidyBooklets(services: Services): Promise<void> {
  for (const booklet of await services.db.selectFrom('booklets').selectAll().execute()) {
    const { id, status, touchedAt, expiresAt } = booklet;
    if (expiresAt <= fromNow(0)) await services.write((tx) => removeBooklet(tx, id));
    else if (status === 'making' && touchedAt < fromNow(-PRESUMED_DEAD_AFTER))
      await services.write((tx) => failBooklet(tx, id));
    else if (status === 'ready' && (await hasUnprintableProfile(services.db, booklet)))
      await services.write((tx) => withdrawBooklet(tx, id, null));
  }
}

export const bookletJob: Job = { name: 'booklets', every: 'process', run: tidyBooklets };
