import { runTask } from '../../platform/tasks/run-task.ts';
import type { run as runExport } from './export-task.ts';
import type { ImportOrder, run as runImport } from './import-task.ts';
import type { run as runSlips } from './slips-task.ts';
import type { run as runUndo } from './undo-task.ts';

const cap = { megabytes: 1024, seconds: 300 };

export function runImportTask(order: ImportOrder): ReturnType<typeof runImport> {
  return runTask<typeof runImport>('core/roll/import-task', order, cap);
}

export const runUndoTask: typeof runUndo = (order) =>
  runTask<typeof runUndo>('core/roll/undo-task', order, cap);

export const runSlipsTask: typeof runSlips = (order) =>
  runTask<typeof runSlips>('core/roll/slips-task', order, { ...cap, seconds: 1800 });

export const runExportTask: typeof runExport = (order) =>
  runTask<typeof runExport>('core/roll/export-task', order, cap);
