import { Problem } from '../http/problem.ts';
import { runTask } from '../tasks/run-task.ts';

const cap = { megabytes: 256, seconds: 60, idleSeconds: 120, isUrgent: true };

/** Draws a one-page PDF in a task. Its route waits in the queue `pages`. */
export function drawPage<Run extends (page: never) => Promise<Buffer>>(
  task: `${string}-task`,
  page: Parameters<Run>[0],
): Promise<Buffer> {
  // No page is too large, so a process that was stopped tells of the machine and not of the request.
  return runTask<Run>(task, page, cap).catch((error: unknown) => {
    throw error instanceof Problem && error.code === 'taskTooLarge' ? new Problem(503, 'unavailable') : error;
  });
}
