import type { Progress } from '../server/upkeep/backups/manifest.ts';
import { inEnglish } from '../shared/platform/translator.ts';

/** Prints how far a backup or restore has come, about once a second, on standard error. */
export function progressPrinter(): (progress: Progress) => void {
  let printedAt = 0;
  return ({ files, rows }) => {
    if (Date.now() - printedAt < 1000) return;
    printedAt = Date.now();
    console.error(inEnglish('terminal.backup.progress', { files, rows }));
  };
}
