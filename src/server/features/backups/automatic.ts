import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { words } from '../../../shared/messages/server-words.ts';
import { DAY, fromNow, HOUR } from '../../../shared/rules/dates.ts';
import type { Config } from '../../config.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { nothingIfMissing } from '../../platform/files/disk.ts';
import { writeWholeFile } from '../../platform/files/whole-file.ts';
import type { Job } from '../../platform/jobs.ts';
import { causeOf, OperatorError } from '../../platform/operator-error.ts';
import type { Services } from '../../platform/services.ts';
import { findAssociation } from '../association/queries.ts';

type Kind = Row<'backups'>['kind'];

const DAILY_KEPT = 7;
/** Members are told that backups hold erased details for 30 days at most. This leaves a day to spare. */
const LONGEST_KEPT = 29 * DAY;

/** Saves a backup among the automatic ones, and gives its path. */
export async function backUpInto(services: Services, kind: Exclude<Kind, 'manual'>): Promise<string> {
  const { backupDir } = services.config;
  const path = join(backupDir, `aangan-${new Date().toISOString().replace(/:|\.\d+/g, '')}-${kind}.tar.gz`);
  try {
    const { backUp } = await import('./back-up.ts');
    await mkdir(backupDir, { recursive: true, mode: 0o700 });
    const { lost } = await writeWholeFile(path, (stream) => backUp(services, stream));
    if (lost.length > 0) services.logger.warn({ lost }, 'files are missing from the store');
    return path;
  } catch (error) {
    throw new OperatorError(words('terminal.backup.failed', { path, cause: causeOf(error) }));
  }
}

export async function recordBackup(db: Db, kind: Kind): Promise<void> {
  const madeAt = new Date().toISOString();
  await db
    .insertInto('backups')
    .values({ kind, madeAt })
    .onConflict((conflict) => conflict.column('kind').doUpdateSet({ madeAt }))
    .execute();
}

export async function lastBackupAt(db: Db, kind?: Kind): Promise<string | null> {
  const backups = await db.selectFrom('backups').selectAll().orderBy('madeAt', 'desc').execute();
  return backups.find((backup) => (kind ?? backup.kind) === backup.kind)?.madeAt ?? null;
}

export interface BackupFile {
  path: string;
  kind: string;
  madeAt: number;
  isPartial: boolean;
}

/** The automatic backups in this machine's folder, oldest first. Files named otherwise are not ours. */
export async function listBackupFiles({ backupDir }: Config): Promise<BackupFile[]> {
  const names = (await readdir(backupDir).catch(nothingIfMissing)) ?? [];
  return names.sort().flatMap((name) => {
    const [, day, hour, minute, kind, partial] =
      /^aangan-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)\d\dZ-(daily|before-\w+)\.tar\.gz(\.partial)?$/.exec(name) ?? [];
    const madeAt = Date.parse(`${day}T${hour}:${minute}Z`);
    return kind ? { path: join(backupDir, name), kind, madeAt, isPartial: partial !== undefined } : [];
  });
}

/** Keeps the last seven daily backups, the first of each week, and those made before a change. */
async function rotate({ config }: Services): Promise<void> {
  const backups = await listBackupFiles(config);
  const daily = backups.filter(({ kind, isPartial }) => kind === 'daily' && !isPartial);
  const weekOf = ({ madeAt }: BackupFile): number => Math.floor(madeAt / (7 * DAY));

  for (const backup of backups) {
    const isFirstOfWeek = daily.find((other) => weekOf(other) === weekOf(backup)) === backup;
    const isWanted = backup.kind !== 'daily' || isFirstOfWeek || daily.slice(-DAILY_KEPT).includes(backup);
    const age = Date.now() - backup.madeAt;
    const isKept = backup.isPartial ? age < DAY : isWanted && age < LONGEST_KEPT;
    if (!isKept) await rm(backup.path, { force: true });
  }
}

/** Looks every hour, so that a backup which failed, or was missed while the server was off, is soon made. */
export const backupJob: Job = {
  name: 'backup',
  every: HOUR,
  async run(services) {
    const last = await lastBackupAt(services.db, 'daily');
    if (!(await findAssociation(services.db)) || (last && last > fromNow(HOUR - DAY))) return;
    await backUpInto(services, 'daily');
    await services.write(async (tx) => {
      await recordBackup(tx.db, 'daily');
      tx.announce('backups');
      // An erasure during the backup could not empty the write-ahead log.
      tx.afterCommit(services.database.scrub);
    });
  },
};

export const rotationJob: Job = { name: 'rotate backups', every: 'process', run: rotate };
