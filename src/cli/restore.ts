import { existsSync } from 'node:fs';
import { readConfig } from '../server/config.ts';
import * as features from '../server/features.ts';
import { openUnmigrated } from '../server/open.ts';
import { openLogger } from '../server/platform/logger.ts';
import { causeOf, OperatorError } from '../server/platform/operator-error.ts';
import { backUpInto } from '../server/upkeep/backups/automatic.ts';
import { checkArchive, holdsData, restore } from '../server/upkeep/backups/restore.ts';
import { inEnglish } from '../shared/platform/translator.ts';
import { progressPrinter } from './progress.ts';

function inTheWay(error: unknown): never {
  throw new OperatorError(inEnglish('terminal.restore.inTheWay', { cause: causeOf(error) }));
}

export async function restoreFrom(path: string, { force }: { force?: boolean }): Promise<void> {
  const config = readConfig(process.env);
  if (!existsSync(path)) throw new OperatorError(inEnglish('terminal.restore.noFile', { path }));
  const manifest = await checkArchive(Object.values(features), path);
  console.log(
    inEnglish('terminal.restore.checked', {
      madeAt: manifest.madeAt,
      version: manifest.version,
      format: manifest.format,
    }),
  );

  // Not migrated: its tables are about to be replaced, and may even be a newer version's.
  const services = await openUnmigrated(config, await openLogger()).catch(inTheWay);
  try {
    if (await holdsData(services).catch(inTheWay)) {
      if (!force) throw new OperatorError(inEnglish('terminal.restore.notEmpty'));
      console.log(
        inEnglish(
          'terminal.restore.keptPresent',
          await backUpInto(services, 'before-restore').catch(inTheWay),
        ),
      );
    }
    const { files, rows, foreignTables } = await restore(services, path, manifest, progressPrinter()).catch(
      (error: unknown) => {
        throw new OperatorError(inEnglish('terminal.restore.failed', { cause: causeOf(error) }));
      },
    );
    for (const table of foreignTables) console.log(inEnglish('terminal.restore.foreignTable', { table }));
    console.log(inEnglish('terminal.restore.done', { files, rows }));
    console.log(inEnglish('terminal.restore.deletionsReturn', { madeAt: manifest.madeAt }));
  } finally {
    await services.database.close();
  }
}
