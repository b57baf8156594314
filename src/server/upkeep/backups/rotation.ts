import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from '../../../shared/platform/dates.ts';
import type { Config } from '../../config.ts';
import { findAssociation } from '../../core/association/queries.ts';
import { nothingIfMissing } from '../../platform/files/disk.ts';
import type { Job } from '../../platform/jobs.ts';

const DAILY_KEPT = 7;
/** Members are told that backups hold erased details for 30 days at most. This leaves a day to spare. */
const LONGEST_KEPT = 29 * DAY;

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
      /^aangan-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)[\d.]+Z-((?:daily|before-\w+)(?:-incomplete)?)\.tar\.gz(\.partial)?$/.exec(
        name,
      ) ?? [];
    const madeAt = Date.parse(`${day}T${hour}:${minute}Z`);
    return kind ? { path: join(backupDir, name), kind, madeAt, isPartial: partial !== undefined } : [];
  });
}

/** Each kind is counted apart, so that backups which lack photos push out none that has them. */
function isKept(backup: BackupFile, all: BackupFile[]): boolean {
  const age = Date.now() - backup.madeAt;
  if (backup.isPartial) return age < DAY;
  const alike = all.filter(({ kind, isPartial }) => kind === backup.kind && !isPartial);
  const weekOf = ({ madeAt }: BackupFile): number => Math.floor(madeAt / (7 * DAY));
  const isFirstOfWeek = alike.find((other) => weekOf(other) === weekOf(backup)) === backup;
  return age < LONGEST_KEPT && (isFirstOfWeek || alike.slice(-DAILY_KEPT).includes(backup));
}

/** Keeps the last seven backups and the first of each week. */
export const rotationJob: Job = {
  name: 'rotation',
  every: 'process',
  async run({ db, config }) {
    // Beside an empty database, these archives are all that is left.
    if (!(await findAssociation(db))) return;
    const backups = await listBackupFiles(config);
    for (const backup of backups) if (!isKept(backup, backups)) await rm(backup.path, { force: true });
  },
};
