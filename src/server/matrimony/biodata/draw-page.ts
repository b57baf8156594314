import { Problem } from '../../platform/http/problem.ts';
import { createQueues } from '../../platform/queue.ts';
import { runTask } from '../../platform/tasks/run-task.ts';
import type { PageOrder, run } from './page-task.ts';

const cap = { megabytes: 256, seconds: 60, idleSeconds: 120, isUrgent: true };
const enqueue = createQueues();

/** One page is drawn at a time. An account has one place in the line, so a burst from it holds up nobody else. */
export function drawPage(accountId: string, order: PageOrder): Promise<Buffer> {
  const drawn = enqueue(accountId, () => runTask<typeof run>('matrimony/biodata/page-task', order, cap));
  // No page is too large, so a process that was stopped tells of the machine and not of the request.
  return drawn.catch((error: unknown) => {
    throw error instanceof Problem && error.code === 'taskTooLarge' ? new Problem(503, 'unavailable') : error;
  });
}
