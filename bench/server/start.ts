import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { freePort } from '../../test/support/wait.ts';
import { median, millisecondsOf } from '../support/timing.ts';
import { send } from './load.ts';

const STARTS = 3;

/** Runs a Node program in production mode, and waits until it gives the right answer to a request. */
export async function start({ args, env }, request) {
  const port = await freePort();
  const child = spawn(process.execPath, args, {
    cwd: tmpdir(),
    env: { ...env, PORT: String(port), NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const ended = once(child, 'close');
  const stop = () => child.kill() && ended;
  onTestFinished(stop);

  for (;;) {
    try {
      await send(port, request);
      return { port, pid: child.pid, stop };
    } catch (error) {
      if (error.code !== 'ECONNREFUSED' || child.exitCode !== null) throw error;
      await sleep(10);
    }
  }
}

/** Starts it a few times, and leaves the last one running. */
export async function timedStart(program, request) {
  const times = [];
  let running = { stop() {} };
  while (times.length < STARTS) {
    await running.stop();
    times.push(
      await millisecondsOf(async () => {
        running = await start(program, request);
      }),
    );
  }
  return { ...running, startMs: median(times) };
}
