// The process that `runTask` starts.

import { getPriority, setPriority } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Problem as Refusal } from './platform/http/problem.ts';
import { preload } from './platform/preload.ts';
import type { TaskMessage, WithServices } from './platform/tasks/run-task.ts';

interface Order {
  file: string;
  input: unknown;
}

const [priority] = process.argv.slice(2);

/** Loaded only when asked for, since it brings in every feature and most tasks need none. */
const withServices: WithServices = async (config, work) => {
  preload('./server/open.js');
  return (await import('./open.ts')).withServices(config, work);
};

async function answerTo({ file, input }: Order): Promise<TaskMessage> {
  try {
    // Only a privileged process may raise its priority again.
    if (priority === 'low' && getPriority() < 10) setPriority(10);
    preload(file);
    const { run } = await import(pathToFileURL(file).href);
    return { output: await run(input, withServices) };
  } catch (error) {
    const { Problem } = await import('./platform/http/problem.ts');
    const { message, code, stack, status, values, errors } = error as Refusal;
    return error instanceof Problem
      ? { problem: { status, code, values, errors } }
      : { failure: { message, code, stack } };
  }
}

// A task does not outlive its server.
process.on('disconnect', () => process.exit());
process.on('message', async (order: Order) => process.send?.(await answerTo(order)));
