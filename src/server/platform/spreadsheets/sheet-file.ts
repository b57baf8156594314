import type { FastifyReply } from 'fastify';
import { nameDownload } from '../http/download.ts';
import { runTask, TABLE_TASK } from '../tasks/run-task.ts';
import type { Sheet } from './sheet.ts';
import type { run } from './sheet-task.ts';

/** Writes the sheet in a task, and names the download. Its route waits in the queue `tasks`. */
export async function sheetFile(
  reply: FastifyReply,
  name: string,
  format: 'csv' | 'xlsx',
  sheet: Sheet,
): Promise<Buffer> {
  const file = await runTask<typeof run>(
    'platform/spreadsheets/sheet-task',
    { ...sheet, format },
    TABLE_TASK,
  );
  nameDownload(reply, `${name}.${format}`);
  return file;
}
