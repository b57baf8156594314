import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pino from 'pino';
import { readConfig } from '../../src/server/config.ts';
import { openInstallation } from '../../src/server/open.ts';
import { freshStorage, onServer } from './storage.ts';

const { TEST_DATABASE_URL, TEST_TEMPLATE_PREFIX } = process.env;

async function migrated() {
  const storage = await freshStorage();
  const { database } = await openInstallation(readConfig(storage.env), pino({ enabled: false }));
  await database.close();
  return storage;
}

async function sqliteTemplate() {
  const { dataDir, remove } = await migrated();
  const content = readFileSync(join(dataDir, 'aangan.sqlite'));
  await remove();
  return content;
}

async function postgresTemplate() {
  const { dataDir, name } = await migrated();
  rmSync(dataDir, { recursive: true });
  await onServer(TEST_DATABASE_URL, `alter database ${name} rename to ${TEST_TEMPLATE_PREFIX}${process.pid}`);
  return TEST_TEMPLATE_PREFIX + process.pid;
}

let template;

/** Storage that holds a copy of a database which this process has migrated once. */
export async function migratedStorage() {
  if (TEST_DATABASE_URL) {
    // Without global-setup.ts, nothing would drop the template.
    if (TEST_TEMPLATE_PREFIX) template ??= postgresTemplate();
    return freshStorage(TEST_DATABASE_URL, await template);
  }
  template ??= sqliteTemplate();
  const storage = await freshStorage();
  writeFileSync(join(storage.dataDir, 'aangan.sqlite'), await template);
  return storage;
}
