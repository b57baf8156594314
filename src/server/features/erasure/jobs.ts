import { DAY, fromNow, HOUR } from '../../../shared/rules/dates.ts';
import { photoSizes } from '../../platform/images/renditions.ts';
import type { Job } from '../../platform/jobs.ts';
import { imageKey } from '../association/commands.ts';
import { findAssociation } from '../association/queries.ts';
import { photoKey } from '../profiles/photos.ts';

/** Deletes what is kept only for the retention period, and whatever has expired. */
export const purgeJob: Job = {
  name: 'purge',
  every: HOUR,
  async run({ db, write, database }) {
    const association = await findAssociation(db);
    if (!association) return;
    const cutOff = fromNow(-association.settings.retentionDays * DAY);
    await write(async (tx) => {
      await tx.db.deleteFrom('sealedRecords').where('sealedAt', '<', cutOff).execute();
      for (const table of ['logEntries', 'notices', 'mails'] as const) {
        await tx.db.deleteFrom(table).where('createdAt', '<', cutOff).execute();
      }
      for (const table of ['sessions', 'oneTimeLinks'] as const) {
        await tx.db.deleteFrom(table).where('expiresAt', '<', tx.now).execute();
      }
      await tx.db.deleteFrom('throttles').where('expire', '<', Date.now()).execute();
      tx.afterCommit(database.scrub);
    });
  },
};

/** Removes the files that no row names, which a crash between the two leaves behind. */
export const sweepJob: Job = {
  name: 'sweep',
  every: DAY,
  async run({ db, files }) {
    const association = await findAssociation(db);
    // An empty database beside a full folder is a wrong setting, and must not cost the photos.
    if (!association) return;
    // A newer file may belong to an upload whose row is about to commit.
    const oldEnough = new Date(Date.now() - HOUR);
    const photos = await db.selectFrom('photos').select('file').distinct().execute();
    const inUse = new Set([
      ...photos.flatMap(({ file }) => photoSizes.map((size) => photoKey(file, size))),
      ...[association.qrFile, association.logoFile].flatMap((file) => (file ? imageKey(file) : [])),
    ]);
    for await (const { key, modifiedAt } of files.list()) {
      if (modifiedAt < oldEnough && !inUse.has(key)) await files.remove(key);
    }
  },
};
