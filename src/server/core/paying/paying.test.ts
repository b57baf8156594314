import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { addClass, enrol, payDues } from '../../../../test/support/dues.ts';
import { addHousehold } from '../../../../test/support/households.ts';
import { record } from '../../../../test/support/payments.ts';
import { scanQr } from '../../../../test/support/qr.ts';
import { openSite } from '../../../../test/support/site.ts';

const itemsOf = async (client, list) => (await ok(client.get(`/api/pay/${list}`))).items;
const titlesOnHome = async (client) => (await ok(client.get('/api/notices'))).items.map(({ title }) => title);
const mayPay = async (client) => (await ok(client.get('/api/session'))).account.mayPay;

test('a household pays for everything with one transfer, and finds every receipt', async () => {
  const site = await openSite();
  const { admin } = site;
  const { people } = await addHousehold(site, [
    { name: 'Nina Das', account: true },
    { name: 'Ravi Das', account: true },
  ]);
  const [nina, ravi] = people.map(({ client }) => client);
  const stranger = await site.member();

  // With every switch off, an earlier receipt is all that there is.
  await record(site, admin, nina, { method: 'cash', receivedOn: '2025-06-10', takenBy: 'Mohan' });
  expect([await mayPay(nina), await itemsOf(nina, 'owed')]).toEqual([undefined, []]);
  expect(await itemsOf(nina, 'payments')).toMatchObject([{ paidBy: 'cash', day: '2025-06-10' }]);
  expect(await itemsOf(stranger, 'payments')).toEqual([]);

  await addClass(site);
  await addClass(site, { name: 'Life', term: 'life', feePaise: 1_100_000 });
  await ok(admin.patch('/api/admin/settings', { hasDonations: true }));
  for (const { id } of people) await enrol(site, id);
  const owed = await itemsOf(nina, 'owed');
  const due = owed.filter(({ isDue }) => isDue);
  expect([await mayPay(nina), due.map(({ amountPaise }) => amountPaise)]).toEqual([true, [50_000, 50_000]]);

  const way = await ok(nina.get('/api/pay/upi?amountPaise=100000'));
  expect(way).toMatchObject({ upiId: 'samaj@examplebank', upiLink: null });
  expect(await scanQr(nina, way.qrImage)).toMatch(/^upi:\/\/pay\?pa=samaj@examplebank&.*&am=1000\.00&/);
  for (const amount of ['0', '1.5', 'much', '1000000001'])
    expect((await nina.get(`/api/pay/qr?amountPaise=${amount}`)).status).toBe(400);

  const send = (client, choices, more = {}) =>
    client.post('/api/pay/claims', { choices, reference: '6123 4567 8901', ...more });
  const refusal = async (...claim) => {
    const { body } = await send(...claim);
    return body.errors?.[0].code ?? body.code;
  };
  const life = owed.find(({ isDue, group }) => !isDue && group === due[0].group);
  const donation = { ...owed.find(({ path }) => path), amountPaise: 100, details: { isForeign: false } };
  expect(await refusal(nina, [])).toBe('nothingChosen');
  expect(await refusal(nina, due, { reference: '' })).toBe('referenceOrNoteRequired');
  expect(await refusal(nina, due, { reference: 'T2612' })).toBe('referenceInvalid');
  expect(await refusal(nina, [due[0], { ...due[1], amountPaise: 100 }])).toBe('amountChanged');
  expect(await refusal(nina, [due[0], life])).toBe('choicesOverlap');
  expect(await refusal(nina, [donation])).toBe('noLongerOwed');
  expect(await refusal(stranger, due)).toBe('duesNotOwed');
  expect(await itemsOf(nina, 'payments')).toHaveLength(1);

  const { ids } = await ok(send(nina, due, { requestId: 'once' }));
  expect((await ok(send(nina, due, { requestId: 'once' }))).ids.sort()).toEqual([...ids].sort());
  expect(await refusal(nina, due)).toBe('claimWaits');
  expect((await itemsOf(ravi, 'owed')).filter(({ isClaimed }) => isClaimed)).toHaveLength(2);
  const waiting = { status: 'underReview', title: 'Dues', reference: '612345678901' };
  expect(await itemsOf(nina, 'payments')).toMatchObject([waiting, waiting, { status: 'approved' }]);

  const transfers = async () =>
    (await ok(admin.get('/api/admin/payments?purpose=all&status=underReview'))).rows.map(
      ({ transferPaise }) => transferPaise,
    );
  expect(await transfers()).toEqual([100_000, 100_000]);
  await ok(admin.post(`/api/admin/payments/${ids[0]}/approve`));
  expect(await transfers()).toEqual([100_000]);
  await ok(admin.post(`/api/admin/payments/${ids[1]}/reject`, { reason: 'Only half came' }));
  expect((await nina.get(`/api/payments/${ids[0]}/receipt.pdf`)).status).toBe(200);
  expect(await itemsOf(nina, 'payments')).toContainEqual(
    expect.objectContaining({ id: ids[1], status: 'rejected', reason: 'Only half came' }),
  );
  expect((await itemsOf(nina, 'owed')).filter(({ isDue }) => isDue)).toEqual([due[1]]);

  // The rejection stays on Home until somebody pays those dues, and not another person's.
  const notFound = 'We could not confirm your payment';
  await ok(send(nina, [(await itemsOf(nina, 'owed')).find(({ group }) => group === due[0].group)]));
  expect(await titlesOnHome(nina)).toContain(notFound);
  await ok(send(ravi, [due[1]], { reference: '', note: 'Gave it to Mohan' }));
  expect(await titlesOnHome(nina)).not.toContain(notFound);

  // Cash from Nina takes the place of Ravi's claim, and he is told.
  const cash = { personId: people[0].id, choices: [due[1]], method: 'cash', requestId: 'cash' };
  await ok(admin.post('/api/admin/collections', cash));
  expect((await ok(ravi.get('/api/notices'))).items[0].text).toMatch(
    /Ravi Das.*settled this another way.*₹500/,
  );
  expect(await titlesOnHome(nina)).not.toContain('This has been settled another way');

  const { receiptNumber } = await payDues(site, people[1].id, { life: true });
  expect(await itemsOf(ravi, 'payments')).toMatchObject([{ receiptNumber }, { status: 'cancelled' }]);
});

test('claims with only a note are shown as one transfer if they were sent together', async () => {
  const site = await openSite();
  const { people } = await addHousehold(site, [
    { name: 'Nina Das', account: true },
    { name: 'Ravi Das' },
    { name: 'Mala Das' },
  ]);
  await addClass(site);
  for (const { id } of people) await enrol(site, id);
  const nina = people[0].client;
  const [first, ...others] = (await itemsOf(nina, 'owed')).filter(({ isDue }) => isDue);
  await ok(nina.post('/api/pay/claims', { choices: [first], note: 'Monday', requestId: 'one' }));
  await ok(nina.post('/api/pay/claims', { choices: others, note: 'Friday', requestId: 'two' }));
  const { rows } = await ok(site.admin.get('/api/admin/payments?purpose=all'));
  expect(rows.map(({ note, transferPaise }) => `${note} ${transferPaise}`).sort()).toEqual([
    'Friday 100000',
    'Friday 100000',
    'Monday null',
  ]);
});
