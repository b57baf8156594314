import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** The tables that a backup leaves out. */
export const NOT_SAVED = [
  'sessions',
  'oneTimeLinks',
  'mails',
  'outbox',
  'mailCounts',
  'throttles',
  'jobs',
  'backups',
  'backupChecks',
  'backupClock',
  'looseFiles',
];

export async function onServer(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** An empty data folder, and an empty PostgreSQL database if TEST_DATABASE_URL names a server, or a copy of `template`. */
export async function freshStorage(serverUrl = process.env.TEST_DATABASE_URL, template = undefined) {
  const dataDir = mkdtempSync(join(tmpdir(), 'aangan-test-'));
  const name = `aangan_test_${randomBytes(6).toString('hex')}`;
  const copying = template ? `template ${template} strategy file_copy` : '';
  if (serverUrl) await onServer(serverUrl, `create database ${name} ${copying}`);
  return {
    name,
    dataDir,
    env: {
      DATA_DIR: dataDir,
      DATABASE_URL: serverUrl ? Object.assign(new URL(serverUrl), { pathname: name }).href : '',
    },
    async remove() {
      rmSync(dataDir, { recursive: true, force: true });
      if (serverUrl) await onServer(serverUrl, `drop database ${name} with (force)`);
    },
  };
}

/** Every row of every table, in an order that does not depend on the database. */
export async function rowsOf(db, leftOut = []) {
  const tables = (await db.introspection.getTables())
    .map(({ name }) => name)
    .filter((name) => !leftOut.includes(name));
  const rows = async (name) =>
    (await db.selectFrom(name).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
  return Object.fromEntries(await Promise.all(tables.map(async (name) => [name, await rows(name)])));
}

export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}
