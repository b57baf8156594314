// A roll of 10,000 members and one of 100,000, uploaded while someone browses.

import { expect, test } from 'vitest';
import { inventName } from '../src/server/matrimony/demo/people.ts';
import { seededRandom } from '../src/server/platform/seeded-random.ts';
import { writeTable } from '../src/server/platform/spreadsheets/write-table.ts';
import { ok } from '../test/support/client.ts';
import { startedSite, storage } from '../test/support/site.ts';
import { whileBrowsing } from './support/meanwhile.ts';

function rollOf(size) {
  const random = seededRandom(size);
  const rows = Array.from({ length: size }, (_, at) => [
    inventName(random, at % 2 ? 'Male' : 'Female'),
    `+91 98${String(at).padStart(8, '0')}`,
    at % 3 ? `invented${at}@example.org` : null,
    `${random.between(1, 28)}/${random.between(1, 12)}/${random.between(1990, 2020)}`,
  ]);
  return writeTable('xlsx', ['Name', 'Mobile', 'Email', 'Join Date'], rows);
}

test.each([10_000, 100_000])('%i members', { timeout: 600_000 }, async (size) => {
  const site = await startedSite({ ...(await storage()).env, RATE_LIMITS: 'off' });
  const [groom, file] = [await site.groom(), rollOf(size)];
  await site.bride();

  const { result, seconds, summary } = await whileBrowsing(
    site,
    () => ok(groom.get('/api/profiles')),
    () => ok(site.admin.upload('/api/admin/imports', file, { field: 'file' })),
  );

  console.log(`${size} members: ${summary}`);
  expect(result.counts.add).toBe(size);
  expect(seconds).toBeLessThan(size / 1000);
});
