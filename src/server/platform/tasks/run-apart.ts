import { fork } from 'node:child_process';
import { Problem } from '../http/problem.ts';
import { packagePath } from '../package.ts';
import type { Queue } from '../queue.ts';
import { createQueue } from '../queue.ts';

/** The `run` that a task's module exports. Its input and output must survive a structured clone. */
type Task = (input: never) => unknown;

export type TaskMessage =
  | { output: unknown }
  | { problem: Pick<Problem, 'status' | 'code' | 'values' | 'errors'> }
  | { failure: { message: string; code: unknown; stack: string | undefined } };

interface TaskOptions {
  megabytes: number;
  seconds: number;
}

const queues = new Map<string, Queue>();

function start(module: string, input: unknown, { megabytes, seconds }: TaskOptions): Promise<unknown> {
  const child = fork(
    packagePath('dist/server/platform/tasks/task-process.js'),
    [packagePath(`dist/server/${module}.js`)],
    {
      execArgv: [`--max-old-space-size=${megabytes}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      timeout: seconds * 1000,
      killSignal: 'SIGKILL',
    },
  );
  child.once('spawn', () => {
    child.send({ input });
  });
  return new Promise((resolve, reject) => {
    child.on('message', (message: TaskMessage) => {
      if ('output' in message) resolve(message.output);
      else if ('failure' in message) reject(Object.assign(new Error(), message.failure));
      else
        reject(
          new Problem(
            message.problem.status,
            message.problem.code,
            message.problem.values,
            message.problem.errors,
          ),
        );
    });
    child.on('error', reject).on('close', (code, signal) => {
      const hitCap = signal === 'SIGKILL' || signal === 'SIGABRT' || code === 134;
      reject(
        hitCap
          ? new Problem(413, 'taskTooLarge', { megabytes, seconds })
          : new Error(`${module} ended with ${signal ?? code}`),
      );
    });
  });
}

/**
 * Runs heavy work in a process of its own, under a cap on memory and time, so that requests go on meanwhile.
 * `module` is a path under src/server, without its extension. Runs of one module take turns.
 */
export function runApart<Run extends Task>(
  module: string,
  input: Parameters<Run>[0],
  options: TaskOptions,
): Promise<Awaited<ReturnType<Run>>> {
  const inTurn = queues.get(module) ?? createQueue();
  queues.set(module, inTurn);
  return inTurn(() => start(module, input, options)) as Promise<Awaited<ReturnType<Run>>>;
}
