import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY, fromNow, HOUR } from '../../../shared/platform/dates.ts';
import { findAssociation } from '../../core/association/queries.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { writeWholeFile } from '../../platform/files/whole-file.ts';
import type { Job } from '../../platform/jobs.ts';
import { causeOf, OperatorError } from '../../platform/operator-error.ts';
import type { Services } from '../../platform/services.ts';
import { purgeJob } from '../erasure/jobs.ts';

type Backup = Row<'backups'>;

/** Saves a backup among the automatic ones. */
export async function backUpInto(
  services: Services,
  kind: Exclude<Backup['kind'], 'manual'>,
): Promise<{ path: string; lostFiles: number }> {
  const { backupDir } = services.config;
  // To the millisecond, or undoing a restore at once would write over the very archive that it reads.
  const stem = join(backupDir, `aangan-${new Date().toISOString().replaceAll(':', '')}-${kind}`);
  const [path, incomplete] = [`${stem}.tar.gz`, `${stem}-incomplete.tar.gz`];
  try {
    const { backUp } = await import('./back-up.ts');
    await mkdir(backupDir, { recursive: true, mode: 0o700 });
    const { lost } = await writeWholeFile(path, (stream) => backUp(services, stream));
    if (lost.length > 0) await rename(path, incomplete);
    return { path: lost.length > 0 ? incomplete : path, lostFiles: lost.length };
  } catch (error) {
    throw new OperatorError('terminal.backup.failed', { path, cause: causeOf(error) });
  }
}

export async function recordBackup(db: Db, kind: Backup['kind'], lostFiles: number): Promise<void> {
  const made = { madeAt: new Date().toISOString(), lostFiles };
  await db
    .insertInto('backups')
    .values({ kind, ...made })
    .onConflict((conflict) => conflict.column('kind').doUpdateSet(made))
    .execute();
}

export async function lastBackup(db: Db, kind?: Backup['kind']): Promise<Backup | undefined> {
  const backups = await db.selectFrom('backups').selectAll().orderBy('madeAt', 'desc').execute();
  return backups.find((backup) => (kind ?? backup.kind) === backup.kind);
}

/** Looks every hour, so that a backup which failed, or was missed while the server was off, is soon made. */
export const backupJob: Job = {
  name: 'backup',
  every: HOUR,
  async run(services) {
    const last = await lastBackup(services.db, 'daily');
    if (!(await findAssociation(services.db)) || (last && last.madeAt > fromNow(HOUR - DAY))) return;
    // After a long stop, the backup would otherwise keep for another month what is past its retention period.
    await purgeJob.run(services).catch((err: unknown) => services.logger.error({ err }, 'the purge failed'));
    const { lostFiles } = await backUpInto(services, 'daily');
    await services.write(async (tx) => {
      await recordBackup(tx.db, 'daily', lostFiles);
      tx.markStale('backups');
      // An erasure during the backup could not empty the write-ahead log.
      tx.afterCommit(services.database.scrub);
    });
  },
};
