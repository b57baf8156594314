// Large demos take long to fill, so each is made once and kept. Delete the folder below to start afresh.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { readConfig } from '../../src/server/config.ts';
import { withServices } from '../../src/server/open.ts';
import { packagePath } from '../../src/server/platform/package.ts';
import { fromNow, HOUR } from '../../src/shared/platform/dates.ts';
import { PASSWORD } from '../../test/support/client.ts';
import { launch } from '../../test/support/program.ts';
import { storage } from '../../test/support/site.ts';
import { filesUnder } from '../../test/support/storage.ts';
import { freePort } from '../../test/support/wait.ts';
import { query, serverUrl, urlOf } from './postgres.ts';

const CACHE = join(tmpdir(), 'aangan-bench');
/** The files that decide what a demo holds. */
const SOURCES = /migration|demo/;

function nameOf(database, size) {
  // A template's photos are in a folder, so each PostgreSQL server needs its own.
  const hash = createHash('sha256').update(database === 'postgres' ? serverUrl : '');
  const root = packagePath('dist/server');
  const sources = filesUnder(root).filter((file) => SOURCES.test(file.slice(root.length)));
  for (const file of sources.sort()) hash.update(readFileSync(file));
  return `aangan_bench_${database}_${size}_${hash.digest('hex').slice(0, 12)}`;
}

async function fill(env, size) {
  const PORT = await freePort();
  const demo = launch(['demo', '--profiles', String(size), '--password', PASSWORD], { ...env, PORT });
  onTestFinished(() => demo.stop('SIGKILL'));
  while (!demo.output.includes('is running at')) {
    if (demo.child.exitCode !== null || demo.child.signalCode) throw new Error(demo.output);
    await sleep(50);
  }
  await demo.stop('SIGKILL');
  rmSync(join(env.DATA_DIR, 'backups'), { recursive: true, force: true });
}

/** No job falls due during a benchmark, since one would spoil the timings. The server takes a later time for a wrong clock. */
async function putOffJobs(env) {
  await withServices(readConfig(env), ({ write }) =>
    write(async ({ db, features }) => {
      await db.deleteFrom('jobs').execute();
      const jobs = features
        .flatMap(({ jobs = [] }) => jobs)
        .map(({ name }) => ({ name, nextRunAt: fromNow(HOUR) }));
      await db.insertInto('jobs').values(jobs).execute();
    }),
  );
}

/** Made under other names first, so that one which was cut short is never used. */
async function seed(database, size, name) {
  mkdirSync(CACHE, { recursive: true });
  const DATA_DIR = mkdtempSync(join(CACHE, 'unfinished-'));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true, force: true }));
  if (database === 'postgres') {
    const draft = `${name}_draft`;
    for (const old of [name, draft]) await query(`drop database if exists ${old} with (force)`);
    await query(`create database ${draft}`);
    await fill({ DATA_DIR, DATABASE_URL: urlOf(draft) }, size);
    await query('vacuum analyze', [], urlOf(draft));
    await query(`alter database ${draft} rename to ${name}`);
  } else await fill({ DATA_DIR }, size);
  rmSync(join(CACHE, name), { recursive: true, force: true });
  renameSync(DATA_DIR, join(CACHE, name));
}

async function isSeeded(database, name) {
  if (!existsSync(join(CACHE, name))) return false;
  return (
    database === 'sqlite' || (await query('select from pg_database where datname = $1', [name])).length > 0
  );
}

/** The settings of a fresh copy of the demo, on `sqlite` or `postgres`. It is removed when the test ends. */
export async function seededDemo(database, size) {
  const name = nameOf(database, size);
  if (!(await isSeeded(database, name))) await seed(database, size, name);

  const { dataDir, env } = await storage(database === 'postgres' ? serverUrl : '');
  cpSync(join(CACHE, name), dataDir, { recursive: true });
  if (database === 'postgres') {
    const copy = new URL(env.DATABASE_URL).pathname.slice(1);
    await query(`drop database ${copy}`);
    await query(`create database ${copy} template ${name}`);
  } else {
    // Or the first checkpoint would be timed with the whole copy.
    const file = await open(join(dataDir, 'aangan.sqlite'), 'r+');
    await file.sync().finally(() => file.close());
  }
  await putOffJobs(env);
  return { ...env, RATE_LIMITS: 'off' };
}
