import { runApart } from '../../platform/tasks/run-task.ts';
import type { run as runExport } from './export-task.ts';
import type { ImportOrder, run as runImport } from './import-task.ts';
import type { run as runSlips } from './slips-task.ts';
import type { run as runUndo } from './undo-task.ts';

const cap = { megabytes: 1024, seconds: 300 };

export function importApart(order: ImportOrder): ReturnType<typeof runImport> {
  return runApart<typeof runImport>('core/roll/import-task', order, cap);
}

export const undoApart: typeof runUndo = (order) =>
  runApart<typeof runUndo>('core/roll/undo-task', order, cap);

export const slipsApart: typeof runSlips = (order) =>
  runApart<typeof runSlips>('core/roll/slips-task', order, { ...cap, seconds: 1800 });

export const exportApart: typeof runExport = (order) =>
  runApart<typeof runExport>('core/roll/export-task', order, cap);
