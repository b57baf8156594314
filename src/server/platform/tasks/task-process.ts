import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { Problem } from '../http/problem.ts';
import type { TaskMessage } from './run-apart.ts';

function send(message: TaskMessage): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

// A task does not outlive its server.
process.on('disconnect', () => process.exit());
const [[{ input }], { run }] = await Promise.all([
  once(process, 'message'),
  import(pathToFileURL(process.argv[2] ?? '').href),
]);
try {
  await send({ output: await run(input, (progress: number) => void send({ progress })) });
} catch (error) {
  const { message, code, stack, status, values, errors } = error as Problem;
  await send(
    error instanceof Problem
      ? { problem: { status, code, values, errors } }
      : { failure: { message, code, stack } },
  );
}
process.disconnect?.();
