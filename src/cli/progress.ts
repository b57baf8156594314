import type { Progress } from '../server/features/backups/manifest.ts';
import { words } from '../shared/messages/server-words.ts';

/** Prints how far a backup or restore has come, about once a second, on standard error. */
export function progressPrinter(): (progress: Progress) => void {
  let printedAt = 0;
  return ({ files, rows }) => {
    if (Date.now() - printedAt < 1000) return;
    printedAt = Date.now();
    console.error(words('terminal.backup.progress', { files, rows }));
  };
}
