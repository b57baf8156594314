import { expect, test, vi } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { lengthenLog } from '../../../../test/support/long-log.ts';
import { openSite } from '../../../../test/support/site.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { countOf } from '../../platform/db/paging.ts';
import { SLICE_ROWS } from '../../platform/db/slices.ts';

const COPIES = 2 * SLICE_ROWS + 120;

async function siteWithLongLog(createdAt = fromNow(0)) {
  const site = await openSite({ env: { SMTP_URL: '' } });
  const logs = (query = '') => ok(site.admin.get(`/api/admin/logs?${query}`));
  const { total: earlier } = await logs();
  await lengthenLog(site.services, COPIES, createdAt);
  return { site, logs, earlier };
}

/** How many entries each write from now on takes out of the current log. */
function watchWrites({ services: { database } }) {
  const { transact } = database;
  const current = (db) => countOf(db.selectFrom('logEntries').where('clearedAt', 'is', null));
  const taken = [];
  vi.spyOn(database, 'transact').mockImplementation((work) =>
    transact(async (db) => {
      const [before, result] = [await current(db), await work(db)];
      taken.push(before - (await current(db)));
      return result;
    }),
  );
  return taken;
}

test('a search pages through a long log without a gap or a repeat', async () => {
  const { logs } = await siteWithLongLog();
  const expected = Array.from({ length: COPIES }, (_, at) => `copy${COPIES - at}`).filter((name) =>
    name.startsWith('copy2'),
  );
  const { total, pages } = await logs('q=copy2');
  const found = [];
  for (let page = 1; page <= pages; page++) found.push(...(await logs(`q=copy2&page=${page}`)).rows);
  expect(total).toBe(expected.length);
  expect(found.map(({ username }) => username)).toEqual(expected);
  expect((await logs('q=copy2&page=999')).rows.at(-1)).toMatchObject({ index: total, username: 'copy2' });
});

test('Clear Logs clears a long log in short writes, and records it once', async () => {
  const { site, logs, earlier } = await siteWithLongLog();
  expect((await ok(site.admin.get('/api/admin/overview'))).logEntries).toBe(earlier + COPIES);
  const taken = watchWrites(site);
  await ok(site.admin.post('/api/admin/logs/clear'));
  expect(Math.max(...taken)).toBe(SLICE_ROWS);
  expect((await logs()).rows).toMatchObject([{ code: 'logs.cleared' }]);
  expect((await logs('status=cleared')).total).toBe(earlier + COPIES);
});

test('the purge deletes a long log in short writes, and keeps what is newer', async () => {
  const { site, logs, earlier } = await siteWithLongLog(fromNow(-400 * DAY));
  const taken = watchWrites(site);
  const jobs = site.services.features.flatMap(({ jobs = [] }) => jobs);
  await jobs.find(({ name }) => name === 'purge').run(site.services);
  expect(taken.filter(Boolean)).toEqual([...Array(8).fill(500), 120]);
  expect((await logs()).total).toBe(earlier);
});
