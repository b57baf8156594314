import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { freePort, until } from './wait.ts';

const main = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

// Most of a short run is the loading of modules, where optimising and following links are wasted. Benchmarks run without these.
const flags = process.env.MODE === 'test' ? ['--no-opt', '--preserve-symlinks'] : [];

/** Only a hang should meet this. On a busy machine, the demo can take a minute to invent its people. */
const HANG = 300_000;

/** The built `aangan` command as a process of its own, with no settings but those given. */
export function launch(args, env = {}, cwd = tmpdir()) {
  const { PATH, SystemRoot } = process.env;
  const child = spawn(process.execPath, [...flags, main, ...args], {
    cwd,
    env: { PATH, SystemRoot, ...env },
  });
  let hasEnded = false;
  const ended = once(child, 'close').then(([code]) => {
    hasEnded = true;
    return { code, output: program.output };
  });
  const program = {
    child,
    ended,
    output: '',
    printed: (pattern) =>
      until(
        () => {
          const match = program.output.match(pattern);
          if (!match && hasEnded) throw new Error(`It ended, having printed:\n${program.output}`);
          return match;
        },
        `output like ${pattern}`,
        HANG,
      ),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      program.output += chunk;
    });
  }
  return program;
}

/** Settings that run the command as a later version, with one more migration: whole, killed or cascading. */
export function laterVersion(kind = 'whole') {
  return {
    NODE_OPTIONS: `--import=${new URL('./later-migration.js', import.meta.url)}`,
    LATER_MIGRATION: kind,
  };
}

export function run(args, env = {}, cwd = undefined) {
  return launch(args, env, cwd).ended;
}

export async function serve(env = {}, args = ['serve']) {
  const port = env.PORT ?? String(await freePort());
  const url = `http://127.0.0.1:${port}`;
  const program = launch(args, { PORT: port, PUBLIC_URL: url, ...env });
  await program.printed(/is running at/).catch(async (error) => {
    // The caller never gets the program, so nothing else could stop it.
    await program.stop('SIGKILL');
    throw error;
  });
  const setupLink = async () => (await program.printed(/http\S+\/setup#\w+/))[0];
  return Object.assign(program, { url, port, setupLink });
}
