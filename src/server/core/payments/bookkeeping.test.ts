import { afterEach, expect, test, vi } from 'vitest';
import { messagesOf, ok } from '../../../../test/support/client.ts';
import { claim, record } from '../../../../test/support/payments.ts';
import { textOf } from '../../../../test/support/pdf.ts';
import { openSite } from '../../../../test/support/site.ts';
import { paymentOf } from '../../../../test/support/tables.ts';

afterEach(() => vi.useRealTimers());

const cash = { method: 'cash', amountPaise: 50_100, receivedOn: '2026-01-31', takenBy: 'Mohan Rao' };
const reason = 'A mistake';
const rowsOf = async (admin) => (await ok(admin.get('/api/admin/payments'))).rows;
const logOf = async (admin) =>
  (await ok(admin.get('/api/admin/logs'))).rows.map(({ information }) => information);
const receiptOf = async (person, id) => (await person.get(`/api/payments/${id}/receipt.pdf`)).bytes;

test('cash, a cheque and a waiver are recorded, refunded or cancelled, and totalled by month', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-12-01T06:00:00Z'), shouldAdvanceTime: true });
  const site = await openSite();
  const treasurer = await site.treasurer();
  const post = (path, body) => treasurer.post(`/api/admin/payments${path}`, body);
  async function paid(facts) {
    const payer = await site.member();
    return Object.assign(payer, { paymentId: await record(site, treasurer, payer, facts) });
  }
  const byCash = await paid(cash);
  const byCheque = await paid({ ...cash, method: 'cheque', reference: '000123', receivedOn: '2026-02-01' });
  const waived = await paid({ method: 'waiver', reason: 'Volunteer' });
  const mistaken = await paid(cash);
  await ok(post(`/${await claim(site, await site.member())}/approve`, { receivedOn: '2026-03-31' }));
  expect(await paymentOf(treasurer, waived.paymentId)).toMatchObject({
    receiptNumber: null,
    reason: 'Volunteer',
  });
  expect(textOf(await receiptOf(byCheque, byCheque.paymentId))).toMatch(
    /000123[\s\S]*Mohan Rao[\s\S]*Rupees Five Hundred One Only/,
  );

  const refund = ({ paymentId }, amountPaise, refundedOn = '2026-03-01') =>
    post(`/${paymentId}/refund`, { amountPaise, refundedOn, reason });
  expect(messagesOf(await refund(byCash, 50_101))).toHaveProperty('amountPaise');
  for (const day of ['2026-01-30', '2099-01-01'])
    expect(messagesOf(await refund(byCash, 100, day))).toHaveProperty('refundedOn');
  await ok(refund(byCash, 100));
  await ok(refund(byCheque, 50_100, '2026-04-01'));
  expect([(await refund(byCheque, 1)).status, (await refund(waived, 1)).status]).toEqual([409, 409]);
  await ok(post(`/${mistaken.paymentId}/cancel`, { reason }));
  expect(textOf(await receiptOf(mistaken, mistaken.paymentId))).toContain(reason);

  expect(await ok(treasurer.get('/api/admin/payment-totals?year=2025'))).toMatchObject({
    months: [
      { month: '2026-01', cash: 100_200, net: 100_200 },
      { month: '2026-02', cheque: 50_100, net: 50_100 },
      { month: '2026-03', upi: 50_100, refunds: 100, net: 50_000 },
    ],
    total: { upi: 50_100, cash: 100_200, cheque: 50_100, refunds: 100, net: 200_300 },
  });
  // The refund of 1 April, and today's cancellation.
  expect((await ok(treasurer.get('/api/admin/payment-totals?year=2026'))).total.net).toBe(-100_200);
  expect((await ok(treasurer.get('/api/admin/payment-totals'))).waivers).toBe(1);
});

test('receipts have no gaps under approvals at once, start again on 1 April, and never change', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-31T18:29:00Z') });
  const site = await openSite();
  const { admin } = site;
  const payers = [];
  for (let count = 0; count < 4; count++) {
    const payer = await site.member();
    payers.push(Object.assign(payer, { paymentId: await claim(site, payer) }));
  }
  const [late, ...early] = payers;
  const approve = ({ paymentId }, body = {}) => admin.post(`/api/admin/payments/${paymentId}/approve`, body);
  await Promise.all([
    approve(late, { receivedOn: '2027-04-01' }),
    ...[...early, ...early].map((payer) => approve(payer)),
  ]);
  const [payer] = early;
  const receipt = await receiptOf(payer, payer.paymentId);

  vi.setSystemTime(new Date('2027-03-31T18:30:00Z'));
  await ok(approve(late));
  const { rows } = await ok(admin.get('/api/admin/payments'));
  expect(rows.map(({ receiptNumber }) => receiptNumber).sort()).toEqual([
    '2026-27/0001',
    '2026-27/0002',
    '2026-27/0003',
    '2027-28/0001',
  ]);

  await ok(admin.patch('/api/admin/settings', { name: 'Other Samaj', timeZone: 'UTC' }));
  await ok(admin.delete(`/api/admin/accounts/${payer.id}`));
  expect(textOf(receipt)).toContain('Example Samaj');
  expect((await receiptOf(admin, payer.paymentId)).equals(receipt)).toBe(true);
});

test("each act on one's own payment is marked, logged and told to the other admins", async () => {
  const site = await openSite();
  const { admin } = site;
  const treasurer = await site.treasurer();
  const post = (path, body) => ok(treasurer.post(`/api/admin/payments${path}`, body));
  await post(`/${await claim(site, await site.member())}/approve`, {});
  const id = await claim(site, treasurer);
  await post(`/${id}/approve`, {});
  const { receivedOn } = await paymentOf(admin, id);
  expect(
    (await post(`/${id}/refund`, { amountPaise: 50_100, refundedOn: receivedOn, reason })).told,
  ).toHaveLength(1);
  await record(site, treasurer, treasurer, { method: 'waiver', reason });

  expect((await rowsOf(admin)).map(({ isOwnAct }) => isOwnAct)).toEqual([true, true, false]);
  const notices = (await ok(admin.get('/api/notices'))).items.map(({ title }) => title);
  for (const said of [await logOf(admin), notices]) {
    expect(said.filter((line) => line.includes('their own'))).toEqual(
      ['waived', 'refunded', 'approved'].map((act) => `${treasurer.name} ${act} their own payment`),
    );
  }
});

test.each([
  ['612345678901', 'upi', 'UPI'],
  ['SBIN526213456789', 'transfer', 'Bank transfer'],
])('a payment with the reference %s is named as %s everywhere', async (reference, paidBy, words) => {
  const site = await openSite();
  const { admin } = site;
  const payer = await site.member();
  const id = await claim(site, payer, { reference });
  await ok(admin.post(`/api/admin/payments/${id}/approve`));
  expect([await paymentOf(admin, id), ...(await ok(payer.get('/api/payments'))).items]).toMatchObject(
    Array(2).fill({ method: 'upi', paidBy }),
  );
  expect(textOf(await receiptOf(payer, id))).toContain(words);
  expect((await admin.post('/api/admin/exports/payments', { format: 'csv' })).text).toContain(`,${words},`);
  expect((await logOf(admin)).join()).toMatch(new RegExp(`by ${words}`, 'i'));
});

test('a payer is shown none of the columns that the committee keeps', async () => {
  const site = await openSite();
  const payer = await site.member();
  await claim(site, payer, { reference: '612345678901' });
  const [payment] = (await ok(payer.get('/api/payments'))).items;
  expect(Object.keys(payment).sort().join(' ')).toBe(
    'amountPaise claimedAt id method paidBy paidFor receiptNumber refundPaise status',
  );
});
