import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { readConfig } from '../../src/server/config.ts';
import { broadcasts } from '../../src/server/core/broadcasts/feature.ts';
import { push } from '../../src/server/core/push/feature.ts';
import { withServices } from '../../src/server/open.ts';
import { backupJob } from '../../src/server/upkeep/backups/automatic.ts';
import { ok } from '../support/client.ts';
import { run } from '../support/program.ts';
import { openSite, storage } from '../support/site.ts';
import { filesUnder, rowsOf } from '../support/storage.ts';
import { fillCommunity } from './community.ts';
import { DRAWN } from './read-routes.ts';
import { chooseReadings } from './readings.ts';
import { commandsAndFlags, digestsOfFiles, readAnswer } from './surface.ts';

// Makes the fixtures of the commit that is checked out. docs/internals.md says when and how.

function expectNothingEmpty({ dataDir, services }, rows) {
  // On SQLite the rate limits are kept in memory.
  expect(Object.keys(rows).filter((table) => rows[table].length === 0)).toEqual(['throttles']);
  const keys = filesUnder(join(dataDir, 'files')).map((path) => relative(join(dataDir, 'files'), path));
  const prefixes = services.features.flatMap(({ files = [] }) => files.map(({ prefix }) => prefix));
  expect(prefixes.filter((prefix) => !keys.some((key) => key.startsWith(`${prefix}/`)))).toEqual([]);
}

/** Saves the storage of a stopped site in each of its forms. Gives its rows and the digests of its files. */
async function saveStorage({ dataDir }, folder) {
  const tar = (name, ...paths) => execFileSync('tar', ['-czf', join(folder, name), '-C', dataDir, ...paths]);
  tar('sqlite-folder.tar.gz', 'aangan.sqlite', 'files');
  tar('automatic-backup.tar.gz', 'backups');

  // A copy, since the command adds to the log.
  const copy = await storage();
  cpSync(dataDir, copy.dataDir, { recursive: true });
  const stored = await withServices(readConfig(copy.env), async (services) => ({
    rows: await rowsOf(services.db),
    files: await digestsOfFiles(services),
  }));
  expect(await run(['backup', join(folder, 'backup.tar.gz')], copy.env)).toMatchObject({ code: 0 });

  const postgres = await storage(process.env.FREEZE_DATABASE_URL);
  expect(await run(['restore', join(folder, 'backup.tar.gz')], postgres.env)).toMatchObject({ code: 0 });
  const dumping = ['--inserts', '--no-owner', postgres.env.DATABASE_URL];
  const dump = execFileSync('pg_dump', dumping, { encoding: 'utf8', maxBuffer: Infinity });
  // Lines that begin with a backslash are for psql alone.
  writeFileSync(join(folder, 'postgres.sql.gz'), gzipSync(dump.replace(/^\\(un)?restrict .*$/gm, '')));
  return stored;
}

async function recordAnswers(readings) {
  const people = [];
  for (const client of new Set(readings.map(({ client }) => client))) {
    const answers = {};
    for (const { path } of readings.filter((reading) => reading.client === client)) {
      const { status, body } = await readAnswer(client, path);
      expect(status, path).toBe(200);
      answers[path] = DRAWN.test(path) ? { status } : { status, body };
    }
    const { username } = (await ok(client.get('/api/session'))).account;
    people.push({ login: username, cookie: client.cookie, answers });
  }
  return people;
}

test('freeze this commit', async () => {
  expect(process.env.FREEZE_DATABASE_URL, 'FREEZE_DATABASE_URL').toBeTruthy();
  // Their queues stay full, as when a server is stopped for an upgrade.
  for (const { worker } of [broadcasts, push]) vi.spyOn(worker, 'step').mockResolvedValue(false);
  const site = await openSite({ env: { RATE_LIMITS: 'off' } });
  const clients = await fillCommunity(site);
  // This first reading also marks each visit, which the recorded one then finds.
  const readings = await chooseReadings(clients, await rowsOf(site.services.db));
  await backupJob.run(site.services);
  await site.mailIsSent();
  expectNothingEmpty(site, await rowsOf(site.services.db));

  const commit = execFileSync('git', ['rev-parse', '--short=7', 'HEAD']).toString().trim();
  const folder = join(import.meta.dirname, commit);
  const save = (name, content) => writeFileSync(join(folder, name), gzipSync(JSON.stringify(content)));
  mkdirSync(folder, { recursive: true });
  await site.stop();
  const stored = await saveStorage(site, folder).finally(site.start);
  const people = await recordAnswers(readings);
  save('openapi.json.gz', await ok(site.guest().get('/api/openapi.json')));
  save('expected.json.gz', { madeAt: new Date(), commands: await commandsAndFlags(), people, ...stored });
});
