import { getPriority, setPriority } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Problem } from '../http/problem.ts';
import type { TaskMessage } from './run-task.ts';

const [module = '', priority] = process.argv.slice(2);

async function answerTo(input: unknown): Promise<TaskMessage> {
  try {
    // Only a privileged process may raise its priority again.
    if (priority === 'low' && getPriority() < 10) setPriority(10);
    const { run } = await import(pathToFileURL(module).href);
    return { output: await run(input) };
  } catch (error) {
    const { message, code, stack, status, values, errors } = error as Problem;
    return error instanceof Problem
      ? { problem: { status, code, values, errors } }
      : { failure: { message, code, stack } };
  }
}

// A task does not outlive its server.
process.on('disconnect', () => process.exit());
process.on('message', async ({ input }: { input: unknown }) => process.send?.(await answerTo(input)));
