import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';
import { readSettings } from '../../core/association/queries.ts';
import { addCrowd } from '../demo/crowd.ts';

test("one search finds a parent's surname with the child's first name, but not for a secretary", async () => {
  const site = await openSite();
  await site.bride({ name: 'Kavya Desai' }, { name: 'Suresh Trivedi' });
  await site.bride({ name: 'Meera Desai' }, { name: 'Harish Pandya' });
  const secretary = await site.withRoles(['secretary']);
  const rowsOf = async (person, table, q) =>
    (await ok(person.get(`/api/admin/${table}?${new URLSearchParams({ q })}`))).rows;

  for (const q of ['Kavya Trivedi', 'trivedi kav', 'काव्या त्रिवेदी']) {
    expect(await rowsOf(site.admin, 'accounts', q), q).toMatchObject([{ profileName: 'Kavya Desai' }]);
    expect(await rowsOf(site.admin, 'profiles', q), q).toMatchObject([{ name: 'Kavya Desai' }]);
    expect(await rowsOf(secretary, 'accounts', q), q).toEqual([]);
  }
  for (const table of ['accounts', 'profiles'])
    expect(await rowsOf(site.admin, table, 'Meera Trivedi')).toEqual([]);
});

test('a search gives its rows in the order of the table, with their count on every page', async () => {
  const site = await openSite({ env: { SMTP_URL: '' } });
  await site.services.write(async (tx) =>
    addCrowd(tx, { approved: 110, settings: await readSettings(tx.db), albums: { Male: [], Female: [] } }),
  );
  for (const table of ['accounts', 'profiles']) {
    for (const page of [1, 2, 3, 9]) {
      const read = (q) => ok(site.admin.get(`/api/admin/${table}?q=${q}&page=${page}`));
      const all = await read('');
      expect(all.pages).toBe(3);
      // Both are in every email address.
      for (const q of ['e', 'example']) expect(await read(q)).toEqual(all);
    }
  }
});
