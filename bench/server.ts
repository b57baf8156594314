// `npm run bench`: the server under load, on both databases and beside Parse Server.
// SIZES=1000,10000, DATABASES=sqlite,postgres,peer and ONLY=browse,admin (parts of the rows' names) narrow it.

import { cpus } from 'node:os';
import { expect, test } from 'vitest';
import { packagePath } from '../src/server/platform/package.ts';
import { signInCrowd } from './server/crowd.ts';
import { measureBothWays, measureBrowsing, measureOneAtATime } from './server/measure.ts';
import { installPeer, preparePeer } from './server/peer.ts';
import { report } from './server/report.ts';
import { browsing, otherReads, rarerReads, writes } from './server/scenarios.ts';
import { timedStart } from './server/start.ts';
import { query, serverUrl } from './support/postgres.ts';
import { seededDemo } from './support/seeded.ts';

const KINDS = ['sqlite', 'postgres', 'peer'];

const listIn = (name, fallback) =>
  (process.env[name] || fallback)
    .toLowerCase()
    .split(',')
    .map((part) => part.trim());
const sizes = listIn('SIZES', '1000,10000,100000').map(Number);
const largest = Math.max(...sizes);
const kinds = listIn('DATABASES', KINDS.join()).filter(
  (kind) => serverUrl || !['postgres', 'peer'].includes(kind),
);
const isChosen = ({ name }) => listIn('ONLY', '').some((part) => name.toLowerCase().includes(part));

const began = performance.now();
const say = (step) => console.error(`${Math.round((performance.now() - began) / 1000)} s: ${step}`);

async function prepare(kind) {
  const sites = [];
  for (const size of sizes) {
    const env = await seededDemo(kind, size);
    const [program, crowd] = [
      { args: [packagePath('dist/cli/main.js'), 'serve'], env },
      await signInCrowd(env),
    ];
    sites.push({ kind, size, program, crowd, browsing: browsing(crowd), figures: {} });
  }
  return sites;
}

async function prepareAll() {
  const hasPeer = kinds.includes('peer');
  const databases = kinds.filter((kind) => kind !== 'peer');
  const [prepared] = await Promise.all([Promise.all(databases.map(prepare)), hasPeer && installPeer()]);
  const sites = prepared.flat();
  return hasPeer ? [...sites, await preparePeer(sites.find(({ size }) => size === largest))] : sites;
}

async function conditions() {
  const machine = `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}.`;
  if (!serverUrl) return `${machine} TEST_DATABASE_URL is not set, so PostgreSQL and the peer are left out.`;
  const [{ version, fsync }] = await query(
    "select current_setting('server_version') as version, current_setting('fsync') as fsync",
  );
  return `${machine} PostgreSQL ${version}, with fsync ${fsync}.`;
}

test('the server', { timeout: 1_800_000 }, async () => {
  expect(KINDS, 'DATABASES').toEqual(expect.arrayContaining(kinds));
  expect(
    kinds.some((kind) => kind !== 'peer'),
    'DATABASES must name sqlite, or postgres with TEST_DATABASE_URL',
  ).toBe(true);
  expect(Math.min(...sizes), 'SIZES').toBeGreaterThanOrEqual(1000);

  say('seeding, unless it is cached');
  const sites = await prepareAll();
  say('starting');
  for (const site of sites) Object.assign(site, await timedStart(site.program, site.browsing[0].request(0)));
  say('browsing');
  await measureBrowsing(sites, isChosen, largest);

  for (const site of sites.filter(({ kind }) => kind !== 'peer')) {
    say(`${site.kind} with ${site.size} profiles`);
    const rarer = site.kind === 'sqlite' && site.size === largest ? rarerReads(site.crowd) : [];
    for (const scenario of otherReads(site.crowd).filter(isChosen)) await measureBothWays(site, scenario);
    for (const scenario of rarer.filter(isChosen)) await measureOneAtATime(site, scenario);
    for (const scenario of writes(site.crowd).filter(isChosen)) await measureBothWays(site, scenario);
  }

  console.log(`\n${await conditions()}\n\n${report(sites)}`);
  // Only a wrong answer is a failure.
  const failures = sites.flatMap(({ kind, size, figures }) =>
    Object.values(figures).flatMap(({ error }) => (error ? `${kind}, ${size}: ${error.message}` : [])),
  );
  expect(failures).toEqual([]);
});
