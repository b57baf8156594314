// Searches of the register and of the directory, among 75,000 people. Each figure is the median of five requests.

import { expect, test } from 'vitest';
import { ok } from '../test/support/client.ts';
import { openSite } from '../test/support/site.ts';
import { seedHouseholds } from './support/households.ts';
import { median, millisecondsOf } from './support/timing.ts';

const words = [
  '',
  'shah',
  'ramesh patil',
  'zarina',
  'a',
  'देशमुख',
  'શાહ',
  'qxzzy',
  'kothrud',
  '5550101234',
  '7',
  'family 7',
];
// Everyone lives in Pune and near the market. The parts of words find from a fifth to a half of the register.
const broadWords = ['pune', 'पुणे', 'market', 'pune shah', 'ra', 'ita', 'esh', 'ur', 'sha'];
const searches = [...words, ...broadWords].map((q) => ({ q }));
const places = [{ area: 'Kothrud' }, { nativePlace: 'Satara', q: 'shah' }, { occupation: 'Doctor' }];

test('searching 75,000 people', { timeout: 600_000 }, async () => {
  const site = await openSite({ env: { RATE_LIMITS: 'off' } });
  await ok(site.admin.patch('/api/admin/settings', { hasDirectory: true }));
  const member = await site.member();
  const fieldId = await seedHouseholds(site.services, { households: 40_000, people: 75_000 });
  const ask = (client, path, query) => ok(client.get(`${path}?${new URLSearchParams(query)}`));

  const filters = [
    { age: '18..30' },
    { fields: `${fieldId}=B%2B` },
    { isHead: 'yes' },
    { address: 'lane 7' },
  ];
  const requests = [];
  const add = (label, client, path, query) =>
    requests.push({ label, times: [], send: () => ask(client, path, query) });

  for (const query of [...searches, ...places, ...filters]) {
    const path = '/api/admin/people';
    const { total, pages } = await ask(site.admin, path, query);
    if (query.q === 'zarina') expect(total).toBe(1);
    if (query.q === 'pune') expect(total).toBe(75_000);
    for (const page of new Set([1, Math.ceil(pages / 2), pages]))
      add(`Register ${JSON.stringify(query)}, page ${page} of ${pages}`, site.admin, path, {
        ...query,
        page,
      });
  }

  for (const query of [...searches, ...places]) {
    const path = '/api/directory';
    add(`Directory ${JSON.stringify(query)}, first page`, member, path, query);
    let cursor = '';
    for (let page = 1; page < 20; page++) {
      const { next } = await ask(member, path, { ...query, cursor });
      if (!next) break;
      cursor = next;
    }
    if (cursor) add(`Directory ${JSON.stringify(query)}, a later page`, member, path, { ...query, cursor });
  }

  // In rounds, so that one slow second of the machine does not fall on all five tries of a request.
  for (let round = 0; round < 5; round++)
    for (const { times, send } of requests) times.push(await millisecondsOf(send));
  for (const { label, times } of requests) {
    console.log(`${label}: ${Math.round(median(times))} ms, slowest ${Math.round(Math.max(...times))} ms`);
    expect.soft(median(times), label).toBeLessThan(100);
  }
});
