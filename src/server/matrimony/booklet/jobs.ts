import { fromNow, MINUTE } from '../../../shared/platform/dates.ts';
import { discardFiles } from '../../platform/files/orphans.ts';
import type { Job } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { partKeysOf } from './files.ts';
import { hasLostProfile } from './queries.ts';
import { removeBooklet, withdrawBooklet } from './removal.ts';

/** A booklet in the making reports every few seconds. After this long, its process is taken for dead. */
const SILENCE = 2 * MINUTE;

/** The row stays, with nothing of anyone in it, so that the admin is told. */
export async function failBooklet(tx: Transaction, id: string): Promise<void> {
  const booklet = await tx.db.selectFrom('booklets').selectAll().where('id', '=', id).executeTakeFirst();
  if (booklet?.status !== 'making') return;
  await tx.db
    .updateTable('booklets')
    .set({ status: 'failed', parts: 0, bytes: 0 })
    .where('id', '=', id)
    .execute();
  await tx.db.deleteFrom('bookletEntries').where('bookletId', '=', id).execute();
  await discardFiles(tx, partKeysOf(booklet));
}

export async function tidyBooklets(services: Services): Promise<void> {
  for (const booklet of await services.db.selectFrom('booklets').selectAll().execute()) {
    const { id, status, touchedAt, expiresAt } = booklet;
    if (expiresAt <= fromNow(0)) await services.write((tx) => removeBooklet(tx, id));
    else if (status === 'making' && touchedAt < fromNow(-SILENCE))
      await services.write((tx) => failBooklet(tx, id));
    else if (status === 'ready' && (await hasLostProfile(services.db, booklet)))
      await services.write((tx) => withdrawBooklet(tx, id, null));
  }
}

export const bookletJob: Job = { name: 'booklets', every: 'process', run: tidyBooklets };
