import { existsSync, statSync } from 'node:fs';
import { readAssociation } from '../server/core/association/queries.ts';
import * as features from '../server/features.ts';
import { writeWholeFile } from '../server/platform/files/whole-file.ts';
import { causeOf, OperatorError } from '../server/platform/operator-error.ts';
import { recordBackup } from '../server/upkeep/backups/automatic.ts';
import { backUp } from '../server/upkeep/backups/back-up.ts';
import { FORMAT } from '../server/upkeep/backups/manifest.ts';
import { checkArchive } from '../server/upkeep/backups/restore.ts';
import { inEnglish } from '../shared/platform/translator.ts';
import { progressPrinter } from './progress.ts';
import { withInstallation } from './with-installation.ts';

/** An earlier backup may be replaced. A slip of the hand must not replace anything else, such as the database. */
async function refuseOtherFile(path: string): Promise<void> {
  if (!existsSync(path) || statSync(path).size === 0) return;
  await checkArchive(Object.values(features), path).catch(() => {
    throw new OperatorError('terminal.backup.otherFile', { path });
  });
}

export function backup(path: string): Promise<void> {
  return withInstallation(async (services) => {
    await readAssociation(services.db);
    await refuseOtherFile(path);
    const { files, rows, lost } = await writeWholeFile(path, (stream) =>
      backUp(services, stream, progressPrinter()),
    ).catch((error: unknown) => {
      throw new OperatorError('terminal.backup.failed', { path, cause: causeOf(error) });
    });
    if (lost.length > 0)
      console.error(inEnglish('terminal.backup.lost', { count: lost.length, first: lost[0] ?? '' }));
    console.log(inEnglish('terminal.backup.done', { path, files, rows, format: FORMAT }));
    // The archive is safe even if the database's own disk is too full to note it.
    await services.write((tx) => recordBackup(tx.db, 'manual', lost.length)).catch(() => {});
  });
}
