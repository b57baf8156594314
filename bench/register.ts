// Searches of the register and of the directory, among 75,000 people. Each figure is the median of five requests.

import { expect, test } from 'vitest';
import { ok } from '../test/support/client.ts';
import { openSite } from '../test/support/site.ts';
import { seedHouseholds } from './support/households.ts';
import { median, millisecondsOf } from './support/timing.ts';

const words = ['', 'shah', 'ramesh patil', 'zarina', 'a', 'देशमुख', 'શાહ', 'qxzzy', 'kothrud', '5550101234'];
// Everyone lives in Pune, so that is the costliest search.
const searches = [...words, 'pune'].map((q) => ({ q }));
const places = [{ area: 'Kothrud' }, { nativePlace: 'Satara', q: 'shah' }, { occupation: 'Doctor' }];

test('searching 75,000 people', { timeout: 600_000 }, async () => {
  const site = await openSite({ env: { RATE_LIMITS: 'off' } });
  await ok(site.admin.patch('/api/admin/settings', { hasDirectory: true }));
  const member = await site.member();
  const fieldId = await seedHouseholds(site.services, { households: 40_000, people: 75_000 });
  const ask = (client, path, query) => ok(client.get(`${path}?${new URLSearchParams(query)}`));

  async function time(client, path, query) {
    const times = [];
    for (let turn = 0; turn < 5; turn++) times.push(await millisecondsOf(() => ask(client, path, query)));
    expect.soft(median(times), `${path} ${JSON.stringify(query)}`).toBeLessThan(100);
    return Math.round(median(times));
  }

  const filters = [
    { age: '18..30' },
    { fields: `${fieldId}=B%2B` },
    { isHead: 'yes' },
    { address: 'lane 7' },
  ];
  for (const query of [...searches, ...places, ...filters]) {
    const path = '/api/admin/people';
    const { total, pages } = await ask(site.admin, path, query);
    if (query.q === 'zarina') expect(total).toBe(1);
    const first = await time(site.admin, path, query);
    const middle = pages > 1 ? await time(site.admin, path, { ...query, page: Math.ceil(pages / 2) }) : first;
    console.log(
      `Register ${JSON.stringify(query)}: ${total} found; first page ${first} ms, middle page ${middle} ms`,
    );
  }

  for (const query of [...searches, ...places]) {
    const path = '/api/directory';
    const first = await time(member, path, query);
    let cursor = '';
    for (let page = 1; page < 20; page++) {
      const { next } = await ask(member, path, { ...query, cursor });
      if (!next) break;
      cursor = next;
    }
    const later = cursor ? await time(member, path, { ...query, cursor }) : first;
    console.log(`Directory ${JSON.stringify(query)}: first page ${first} ms, twentieth page ${later} ms`);
  }
});
