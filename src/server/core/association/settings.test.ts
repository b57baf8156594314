import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { withoutMail } from '../../../../test/support/matchmaking.ts';
import { openSite } from '../../../../test/support/site.ts';
import { changeMessages } from '../logs/migrations.ts';

const PATH = '/api/admin/settings';

test('a changed setting is logged with its old and new value, and a search for "fee" finds it', async () => {
  const site = await openSite(withoutMail);
  await ok(site.admin.patch(PATH, { gotras: 'Atri\nGarg' }));
  const changes = {
    feePaise: 110_000,
    feeFemalePaise: 0,
    mission: 'Together',
    gotraRule: 'own',
    gunaMilan: false,
  };
  await ok(site.admin.patch(PATH, { ...changes, gotras: 'Atri\nGarg, Garga' }));
  const [entry] = await site.logged('association.changed');
  expect(entry.information.split('\n').slice(1)).toEqual([
    'Mission: was (empty), now Together',
    'Fee: was ₹501, now ₹1,100',
    "Fee for a woman's profile: was the same fee, now ₹0",
    'Show guna milan: was on, now off',
    'Gotra rule: was None, now Own gotra must differ',
    'Changed lines of the gotra list: was Garg, now Garg, Garga',
  ]);
  for (const word of ['fee', 'फ़ीस', 'together'])
    expect((await ok(site.admin.get(`/api/admin/logs?q=${word}`))).rows).toEqual([entry]);
});

test('a change of fee that was logged without its values is still worded, and found after the upgrade', async () => {
  const { admin, services } = await openSite(withoutMail);
  const values = JSON.stringify({ fields: 'settings.feePaise' });
  await services.write(async ({ db, now }) => {
    await db
      .insertInto('logEntries')
      .values({ code: 'association.changed', values, searchKey: 'amount', createdAt: now })
      .execute();
    await changeMessages({ db });
  });
  expect((await ok(admin.get('/api/admin/logs?q=fee'))).rows).toMatchObject([
    { information: 'Settings changed: Amount in rupees' },
  ]);
});

test('an edit that began from older settings is refused, and one that names no version is taken', async () => {
  const { admin } = await openSite(withoutMail);
  const { version } = await ok(admin.get(PATH));
  for (const _press of [1, 2]) await ok(admin.patch(PATH, { mission: 'Newer', version }));
  expect((await admin.patch(PATH, { mission: 'Older', version })).body).toMatchObject({
    status: 409,
    code: 'editConflict',
  });
  await ok(admin.patch(PATH, { vision: 'Any' }));
  expect(await ok(admin.get(PATH))).toMatchObject({ mission: 'Newer', vision: 'Any' });
});
