import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { storage } from '../support/site.ts';
import { onServer } from '../support/storage.ts';

function readRelease(commit) {
  const pathOf = (name) => join(import.meta.dirname, commit, name);
  const unzipped = (name) => gunzipSync(readFileSync(pathOf(name))).toString();
  const readApi = () => JSON.parse(unzipped('openapi.json.gz'));
  return { commit, pathOf, unzipped, readApi, ...JSON.parse(unzipped('expected.json.gz')) };
}

/** Each folder here is a frozen release. */
export const readReleases = () =>
  readdirSync(import.meta.dirname, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => readRelease(name));

/** The first release. */
export const released = readRelease('95edc0f');
export const releasedBackup = released.pathOf('backup.tar.gz');
export const releasedFolder = released.pathOf('sqlite-folder.tar.gz');

/** The release's SQLite folder, or under TEST_DATABASE_URL its PostgreSQL dump beside the same files. */
export async function releasedStorage({ pathOf, unzipped } = released) {
  const fresh = await storage();
  const { DATABASE_URL } = fresh.env;
  const folder = pathOf('sqlite-folder.tar.gz');
  execFileSync('tar', ['-xzf', folder, '-C', fresh.dataDir, ...(DATABASE_URL ? ['files'] : [])]);
  if (DATABASE_URL) await onServer(DATABASE_URL, unzipped('postgres.sql.gz'));
  return fresh;
}
