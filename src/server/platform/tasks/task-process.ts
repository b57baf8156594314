import { once } from 'node:events';
import { getPriority, setPriority } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Problem } from '../http/problem.ts';
import type { TaskMessage } from './run-apart.ts';

function send(message: TaskMessage): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

// A task does not outlive its server.
process.on('disconnect', () => process.exit());
try {
  // Only a privileged process may raise its priority again.
  if (getPriority() < 10) setPriority(10);
  const [[{ input }], { run }] = await Promise.all([
    once(process, 'message'),
    import(pathToFileURL(process.argv[2] ?? '').href),
  ]);
  await send({ output: await run(input) });
} catch (error) {
  const { message, code, stack, status, values, errors } = error as Problem;
  await send(
    error instanceof Problem
      ? { problem: { status, code, values, errors } }
      : { failure: { message, code, stack } },
  );
}
process.disconnect?.();
