import { afterEach, expect, test, vi } from 'vitest';
import { messagesOf, ok } from '../../../../test/support/client.ts';
import { textOf } from '../../../../test/support/pdf.ts';
import { fillForm, stageOf } from '../../../../test/support/people.ts';
import { openSite } from '../../../../test/support/site.ts';
import { paymentOf } from '../../../../test/support/tables.ts';

afterEach(() => vi.useRealTimers());

const cash = { method: 'cash', amountPaise: 50_100, receivedOn: '2026-01-31', takenBy: 'Mohan Rao' };
const reason = 'A mistake';
const receiptOf = async (person, id) => (await person.get(`/api/payments/${id}/receipt.pdf`)).bytes;

test('cash, a cheque and a waiver are recorded, refunded or cancelled, and totalled by month', async () => {
  const site = await openSite();
  const treasurer = await site.treasurer();
  const post = (path, body) => treasurer.post(`/api/admin/payments${path}`, body);
  async function record(payment, stage = undefined) {
    const payer = await site.member(stage);
    await ok(post('', { ...payment, accountId: payer.id }));
    const { items } = await ok(payer.get('/api/payments'));
    expect([items.length, await stageOf(payer)]).toEqual([1, 'paymentApproved']);
    return Object.assign(payer, { paymentId: items[0].id });
  }
  const byCash = await record(cash, 'paymentUnderReview');
  const byCheque = await record({ ...cash, method: 'cheque', reference: '000123', receivedOn: '2026-02-01' });
  const waived = await record({ method: 'waiver', reason: 'Volunteer' });
  const mistaken = await record(cash);
  const byUpi = await site.member('paymentUnderReview');
  await ok(post(`/${byUpi.paymentId}/approve`, { receivedOn: '2026-03-31' }));
  expect((await post('', { ...cash, accountId: byCash.id })).body.code).toBe('nothingDue');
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
  expect(await Promise.all([byCash, byCheque, mistaken].map(stageOf))).toEqual([
    'paymentApproved',
    'paymentRejected',
    'paymentRejected',
  ]);

  expect(await ok(treasurer.get('/api/admin/payment-totals?year=2025'))).toMatchObject({
    months: [
      { month: '2026-01', cash: 50_100, net: 50_100 },
      { month: '2026-02', cheque: 50_100, net: 50_100 },
      { month: '2026-03', upi: 50_100, refunds: 100, net: 50_000 },
    ],
    total: { upi: 50_100, cash: 50_100, cheque: 50_100, refunds: 100, net: 150_200 },
  });
  expect((await ok(treasurer.get('/api/admin/payment-totals?year=2026'))).total.net).toBe(-50_100);
  expect((await ok(treasurer.get('/api/admin/payment-totals'))).waivers).toBe(1);
});

test('receipts have no gaps under approvals at once, start again on 1 April, and never change', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-31T18:29:00Z') });
  const site = await openSite();
  const { admin } = site;
  const payers = [];
  for (let count = 0; count < 4; count++) payers.push(await site.member('paymentUnderReview'));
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

  await ok(admin.patch('/api/admin/settings', { name: 'Other Samaj', feePaise: 100, timeZone: 'UTC' }));
  await ok(admin.delete(`/api/admin/accounts/${payer.id}`));
  expect(textOf(receipt)).toContain('Example Samaj');
  expect((await receiptOf(admin, payer.paymentId)).equals(receipt)).toBe(true);
});

test("a fee that differs by gender is asked for, and the lower one does not pay for the other's profile", async () => {
  const site = await openSite();
  await ok(site.admin.patch('/api/admin/settings', { feeFemalePaise: 0 }));
  const [son, daughter] = [await site.member(), await site.member()];
  expect((await ok(son.get('/api/fee'))).byGender).toEqual({ Male: 50_100, Female: 0 });
  expect(messagesOf(await son.post('/api/payments', { note: 'Paid' }))).toHaveProperty('gender');
  const { id } = await ok(son.post('/api/payments', { note: 'Paid', gender: 'Male' }));
  expect(await paymentOf(site.admin, id)).toMatchObject({ amountPaise: 50_100, status: 'underReview' });

  daughter.profileId = (await ok(daughter.post('/api/payments', { gender: 'Female' }))).profileId;
  const path = `/api/profiles/${daughter.profileId}`;
  await fillForm(daughter, { gender: 'Male' });
  expect(messagesOf(await daughter.post(`${path}/submit`, { declaration: true }))).toHaveProperty('gender');
  await ok(daughter.patch(`${path}/draft`, { answers: { gender: 'Female' } }));
  await ok(daughter.post(`${path}/submit`, { declaration: true }));
  expect(messagesOf(await daughter.patch(path, { gender: 'Male' }))).toHaveProperty('gender');
});
