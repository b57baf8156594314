import { DAY, fromNow, HOUR } from '../../../shared/rules/dates.ts';
import { isOurKey } from '../../platform/files/file-store.ts';
import type { Job } from '../../platform/jobs.ts';
import { findAssociation } from '../association/queries.ts';
import { filesInUse } from './files-in-use.ts';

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
    if (!association) return;
    // A newer file may belong to an upload whose row is about to commit. One from before setup belongs to
    // another database, which a wrong setting has hidden.
    const [earliest, latest] = [new Date(association.createdAt), new Date(Date.now() - HOUR)];
    const inUse = await filesInUse(db);
    for await (const { key, modifiedAt } of files.list()) {
      if (isOurKey(key) && !inUse.has(key) && modifiedAt > earliest && modifiedAt < latest)
        await files.remove(key);
    }
  },
};
