import { expect, test } from 'vitest';
import { Client, messagesOf, ok } from '../../../../test/support/client.ts';
import { withoutMail } from '../../../../test/support/matchmaking.ts';
import { setupForm } from '../../../../test/support/people.ts';
import { anyPhoto } from '../../../../test/support/pictures.ts';
import { emptySite, openSite } from '../../../../test/support/site.ts';
import { changeMessages } from '../../core/logs/migrations.ts';

const PATH = '/api/admin/settings';

test('a fee needs a UPI ID or a QR image, and no minimum age is below 18', async () => {
  const site = await emptySite();
  const visitor = new Client(site.url);
  const wrong = async (changes) =>
    Object.keys(messagesOf(await visitor.post('/api/setup', setupForm(site.setupLink, changes))));
  expect(await wrong({ upiId: '' })).toEqual(['association.upiId']);
  expect(await wrong({ upiId: '', feePaise: 0, feeFemalePaise: 100 })).toEqual(['association.upiId']);
  expect(await wrong({ upiId: 'samaj', minimumAgeMale: 17, feePaise: '1,5' })).toEqual([
    'association.feePaise',
    'association.upiId',
    'association.minimumAgeMale',
  ]);

  const form = setupForm(site.setupLink, { upiId: '', feePaise: 'Rs. १,100.50/-', feeFemalePaise: '251' });
  const { id } = await ok(
    visitor.upload(`/api/setup/qr?token=${form.token}`, await anyPhoto(), { field: 'image' }),
  );
  await ok(visitor.post('/api/setup', { ...form, qrImageId: id }));
  expect(await ok(visitor.get('/api/fee'))).toMatchObject({
    amountPaise: 110_050,
    byGender: { Male: 110_050, Female: 25_100 },
    upiId: null,
    qrImage: expect.stringContaining(id),
  });
});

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
