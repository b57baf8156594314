import { DAY, fromNow, HOUR } from '../../../shared/platform/dates.ts';
import { findAssociation } from '../../core/association/queries.ts';
import type { Job } from '../../platform/jobs.ts';
import { filesKept } from './files-in-use.ts';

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
      // A report hides its log entries and mails from the admin whom it concerns, so it goes no sooner than they do.
      await tx.db
        .deleteFrom('reports')
        .where('status', '=', 'closed')
        .where('closedAt', '<', cutOff)
        .execute();
      await tx.db.deleteFrom('contactViews').where('openedAt', '<', cutOff).execute();
      for (const table of ['sessions', 'oneTimeLinks'] as const) {
        await tx.db.deleteFrom(table).where('expiresAt', '<', tx.now).execute();
      }
      await tx.db.deleteFrom('throttles').where('expire', '<', Date.now()).execute();
      tx.afterCommit(database.scrub);
    });
  },
};

/** Removes the files that a crash or an outage left without a row. */
export const sweepJob: Job = {
  name: 'sweep',
  every: HOUR,
  async run({ db, write, files }) {
    // A newer one may belong to an upload whose row is about to commit.
    const cutOff = fromNow(-HOUR);
    const loose = await db.selectFrom('looseFiles').select('key').where('since', '<', cutOff).execute();
    if (loose.length === 0) return;
    const inUse = await filesKept(db);
    for (const { key } of loose) if (!inUse.has(key)) await files.remove(key);
    await write((tx) => tx.db.deleteFrom('looseFiles').where('since', '<', cutOff).execute());
  },
};
