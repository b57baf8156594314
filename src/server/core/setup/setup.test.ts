import { expect, test } from 'vitest';
import { Client, messagesOf, ok } from '../../../../test/support/client.ts';
import { registration, setupForm } from '../../../../test/support/people.ts';
import { anyPhoto } from '../../../../test/support/pictures.ts';
import { emptySite } from '../../../../test/support/site.ts';

test('nobody can set up or register without the link, and the link works once', async () => {
  const site = await emptySite();
  const visitor = new Client(site.url);
  const form = setupForm(site.setupLink);
  expect((await visitor.post('/api/setup', { ...form, token: 'guess' })).body.code).toBe('setupLinkInvalid');
  expect(
    (await visitor.upload('/api/setup/qr?token=guess', await anyPhoto(), { field: 'image' })).status,
  ).toBe(403);
  expect((await visitor.post('/api/registrations', registration())).body.code).toBe('notSetUp');

  await ok(visitor.post('/api/setup', form));
  expect((await ok(visitor.get('/api/session'))).account).toMatchObject({
    isAdmin: true,
    status: 'member',
    mustAgree: false,
  });
  expect((await visitor.post('/api/setup', form)).body.code).toBe('alreadySetUp');
});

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
