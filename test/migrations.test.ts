import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pino from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../src/server/config.ts';
import { openDatabase } from '../src/server/platform/db/open.ts';
import { released, releasedStorage } from './release/fixtures.ts';
import { laterVersion, run } from './support/program.ts';
import { storage } from './support/site.ts';
import { filesUnder, NOT_SAVED, rowsOf } from './support/storage.ts';

async function databaseOf({ env }) {
  const database = await openDatabase(readConfig(env), pino({ enabled: false }));
  onTestFinished(database.close);
  return database.db;
}

/** Any command that opens the installation migrates it. */
const upgrade = ({ env }, kind) => run(['reset-link', 'asha'], { ...env, ...laterVersion(kind) });

test('a released migration is never edited', () => {
  const digest = createHash('sha256');
  const folder = join(import.meta.dirname, '../src/server/platform/db/migrations/001-first');
  for (const file of filesUnder(folder).sort()) digest.update(readFileSync(file));
  expect(digest.digest('hex')).toBe('5c44a280cdc39f941ce463292bb27b39590de0dd8aec2e72cb5b78440e8e3fe1');
});

test('a migration that is killed, or that would lose rows, changes nothing, and the next start upgrades', async () => {
  const frozen = await releasedStorage();
  const db = await databaseOf(frozen);
  const before = await rowsOf(db);

  expect((await upgrade(frozen, 'killed')).code).toBeNull();
  expect(await rowsOf(db)).toEqual(before);
  expect(await upgrade(frozen, 'cascading')).toEqual({
    code: 1,
    output: expect.stringContaining('Migration 999-later would delete rows of'),
  });
  expect(await rowsOf(db)).toEqual(before);

  expect((await upgrade(frozen, 'whole')).code).toBe(0);
  const accounts = await db.selectFrom('accounts').select(['username', 'homeId']).execute();
  expect(accounts).toHaveLength(released.rows.accounts.length);
  expect(accounts.filter(({ username, homeId }) => homeId !== username)).toEqual([]);
  await db.updateTable('accounts').set({ phone: null }).execute();
  expect((await rowsOf(db)).profiles).toHaveLength(released.rows.profiles.length);
});

test('rows that refer to each other, and booleans, are restored, over a database that holds such rows too', async () => {
  const [frozen, copy] = [await releasedStorage(), await storage()];
  const path = join(frozen.dataDir, 'later.tar.gz');
  expect((await upgrade(frozen, 'whole')).code).toBe(0);
  expect((await run(['backup', path], { ...frozen.env, ...laterVersion() })).code).toBe(0);
  for (const flags of [[], ['--force']])
    expect(await run(['restore', path, ...flags], { ...copy.env, ...laterVersion() })).toMatchObject({
      code: 0,
    });

  const [original, restored] = [await databaseOf(frozen), await databaseOf(copy)];
  const leftOut = [...NOT_SAVED, 'booklets', 'bookletEntries', 'logEntries'];
  expect(await rowsOf(restored, leftOut)).toEqual(await rowsOf(original, leftOut));
  await expect(restored.updateTable('homes').set({ headId: 'nobody' }).execute()).rejects.toThrow(
    /foreign key/i,
  );
});
