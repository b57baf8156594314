import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { addHousehold } from '../../../../test/support/households.ts';
import { openSite } from '../../../../test/support/site.ts';
import { insertHouseholds } from '../../core/people/bulk.ts';
import { insertPeople } from '../../core/people/commands.ts';

const search = (site, query) => ok(site.admin.get(`/api/admin/people?${new URLSearchParams(query)}`));

test('a household is found by its new address, and no longer by the old one', async () => {
  const site = await openSite();
  const { people } = await addHousehold(
    site,
    [{ name: 'Ramesh Shah', account: true }, { name: 'Usha Shah' }],
    {
      address: 'Tulsi Niwas',
      city: 'Pune',
    },
  );
  const totals = () =>
    Promise.all(['tulsi', 'pune', 'gokul', 'नाशिक'].map(async (q) => (await search(site, { q })).total));
  expect(await totals()).toEqual([2, 2, 0, 0]);
  await ok(people[0].client.patch('/api/family', { address: 'Gokul Dham', city: 'Nashik' }));
  expect(await totals()).toEqual([0, 0, 2, 2]);
});

test('a word that finds many gives every one of them once, in the order of names', async () => {
  const site = await openSite();
  const numbers = Array.from({ length: 320 }, (_, index) => String(100 + index));
  // All of these ids fall in the sample, so the search is taken for a broad one.
  const idOf = (number) => number.slice(0, 2).padStart(24, '0');
  const isInPune = (number) => !number.startsWith('2') || number > '249';
  await site.services.write(async (tx) => {
    const tens = numbers.filter((number) => number.endsWith('0'));
    await insertHouseholds(
      tx,
      tens.map((number) => ({ id: idOf(number), city: isInPune(number) ? 'Pune' : 'Surat' })),
    );
    await insertPeople(
      tx,
      numbers
        .toReversed()
        .map((number) => ({ name: `Member ${number}`, householdId: idOf(number), confirmedAt: tx.now })),
    );
  });

  const names = [];
  for (let page = 1; page <= 6; page++) {
    const { rows, ...counts } = await search(site, { q: 'pune', page });
    expect(counts).toEqual({ total: 270, households: 27, page, pages: 6 });
    names.push(...rows.map(({ name }) => name));
  }
  expect(names).toEqual(numbers.filter(isInPune).map((number) => `Member ${number}`));
});

test('a family is found by its number, alone or as the screens write it', async () => {
  const site = await openSite();
  await addHousehold(site, [{ name: 'Ramesh Shah' }], { number: '7' });
  await addHousehold(site, [{ name: 'Usha Rao', memberNumber: '7' }], { number: 'F-17' });
  await addHousehold(site, [{ name: 'Lata Oak', phone: '+915550100777' }], {
    number: '77',
    address: '7 Family Lane',
  });
  for (const [q, names] of [
    ['7', 'Ramesh Shah, Usha Rao'],
    ['७', 'Ramesh Shah, Usha Rao'],
    ['Family 7', 'Ramesh Shah'],
    ['કુટુંબ ૭', 'Ramesh Shah'],
    ['family F-17', 'Usha Rao'],
    ['0777', 'Lata Oak'],
    ['family lane', 'Lata Oak'],
  ])
    expect((await search(site, { q })).rows.map(({ name }) => name).join(', '), q).toBe(names);
});
