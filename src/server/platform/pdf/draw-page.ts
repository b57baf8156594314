import { Problem } from '../http/problem.ts';
import { createQueues } from '../queue.ts';
import { runTask } from '../tasks/run-task.ts';

const cap = { megabytes: 256, seconds: 60, idleSeconds: 120, isUrgent: true };
const enqueue = createQueues();

/** Draws a one-page PDF in a task. Each account queues separately, so that a burst from one holds up nobody else. */
export function drawPage<Run extends (page: never) => Promise<Buffer>>(
  task: `${string}-task`,
  accountId: string,
  page: Parameters<Run>[0],
): Promise<Buffer> {
  const drawn = enqueue(accountId, () => runTask<Run>(task, page, cap));
  // No page is too large, so a process that was stopped tells of the machine and not of the request.
  return drawn.catch((error: unknown) => {
    throw error instanceof Problem && error.code === 'taskTooLarge' ? new Problem(503, 'unavailable') : error;
  });
}
