import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { run } from '../support/program.ts';
import { openSite, storage } from '../support/site.ts';
import { rowsOf } from '../support/storage.ts';
import { fillCommunity } from './community.ts';
import { commandsAndFlags, readAnswer } from './surface.ts';

// Makes the fixtures of the commit that is checked out. docs/internals.md says when and how.

const OWN = [
  'session',
  'notices',
  'payments',
  'fee',
  'blocks',
  'dealings',
  'preferences',
  'profiles',
  'shortlist',
  'interests?list=received',
  'interests?list=sent',
  'interests?list=accepted',
  'contact-views',
];
const ADMINS = [
  'settings',
  'accounts',
  'admins',
  'payments',
  'payment-totals',
  'profiles',
  'reports',
  'roll',
  'logs',
];

async function answersTo(client) {
  const { profiles } = await ok(client.get('/api/session'));
  const paths = [
    ...OWN,
    ...ADMINS.map((path) => `admin/${path}`),
    'association',
    'association/logo',
    'fee/qr',
    'terms',
  ];
  for (const { id } of profiles) {
    paths.push(`profiles/${id}`, `profiles/${id}/draft`, `profiles/${id}/print-consent`);
    for (const photo of (await client.get(`/api/profiles/${id}`)).body.photos ?? [])
      paths.push(`photos/${photo.id}/full`);
  }
  const answers = {};
  for (const path of paths) {
    const answer = await readAnswer(client, `/api/${path}`);
    if (answer.status === 200) answers[`/api/${path}`] = answer;
  }
  return answers;
}

test('freeze this commit', async () => {
  const commit = execFileSync('git', ['rev-parse', '--short=7', 'HEAD']).toString().trim();
  const folder = join(import.meta.dirname, commit);
  const save = (name, content) => writeFileSync(join(folder, name), gzipSync(content));
  mkdirSync(folder, { recursive: true });

  const site = await openSite({ env: { RATE_LIMITS: 'off' } });
  const people = [];
  for (const client of Object.values(await fillCommunity(site))) {
    // The first reading marks a visit, which the second then finds.
    await answersTo(client);
    people.push({ login: client.username, cookie: client.cookie, answers: await answersTo(client) });
  }
  const surface = {
    openapi: await ok(site.guest().get('/api/openapi.json')),
    commands: await commandsAndFlags(),
  };
  save('openapi.json.gz', JSON.stringify(surface.openapi));
  const rows = await rowsOf(site.services.db);
  save('expected.json.gz', JSON.stringify({ madeAt: new Date(), commands: surface.commands, people, rows }));

  await site.services.database.scrub();
  execFileSync('tar', [
    '-czf',
    join(folder, 'sqlite-folder.tar.gz'),
    '-C',
    site.dataDir,
    'aangan.sqlite',
    'files',
  ]);
  expect((await run(['backup', join(folder, 'backup.tar.gz')], site.env)).code).toBe(0);

  const postgres = await storage(process.env.FREEZE_DATABASE_URL);
  expect((await run(['restore', join(folder, 'backup.tar.gz')], postgres.env)).code).toBe(0);
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', postgres.env.DATABASE_URL]).toString();
  // Lines that begin with a backslash are for psql alone.
  save('postgres.sql.gz', dump.replace(/^\\(un)?restrict .*$/gm, ''));
  expect(Object.keys(rows).filter((table) => rows[table].length === 0)).toEqual(['backups', 'throttles']);
});
