import { deleteRows, listRows } from '../../platform/db/rows.ts';
import type { Job } from '../../platform/jobs.ts';
import { tidyPdfs } from '../../platform/pdf/serve-pdfs.ts';
import { type PdfKind, withdrawPdf } from '../../platform/pdf/stored-pdf.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { hasUnprintableProfile } from './queries.ts';

export const booklets: PdfKind = {
  table: 'booklets',
  topic: 'booklets',
  logCodes: {
    downloaded: 'print.bookletDownloaded',
    deleted: 'print.bookletDeleted',
    withdrawn: 'print.bookletWithdrawn',
  },
  isOutdated: hasUnprintableProfile,
  deleteEntries: (tx, bookletId) => deleteRows(tx.db, 'bookletEntries', { bookletId }),
};

export const bookletJob: Job = {
  name: 'booklets',
  every: 'process',
  run: (services) => tidyPdfs(services, booklets),
};

/** Removes every booklet that holds the profile, and whatever other features have printed of it. */
export async function withdrawBookletsWith(
  tx: Transaction,
  profile: { id: string },
  actor: Actor | null,
): Promise<void> {
  const entries = await listRows(tx.db, 'bookletEntries', { profileId: profile.id });
  for (const { bookletId } of entries) await withdrawPdf(tx, booklets, bookletId, actor);
  for (const feature of tx.features) await feature.onPrintWithdrawn?.(tx, profile.id, actor);
}
