import { expect, test } from 'vitest';
import { messagesOf, ok } from '../../../../test/support/client.ts';
import { textOf } from '../../../../test/support/pdf.ts';
import { stageOf } from '../../../../test/support/people.ts';
import { openSite } from '../../../../test/support/site.ts';
import { paymentOf, sendTable, statementOf } from '../../../../test/support/tables.ts';

const [A, B] = ['612345678901', '612345678902'];
const DAY = '2026-01-05';
const cash = { method: 'cash', amountPaise: 50_100, receivedOn: DAY, takenBy: 'Mohan Rao' };
const reason = 'A reason';
const rowsOf = async (admin, q = '') => (await ok(admin.get(`/api/admin/payments?q=${q}`))).rows;
const logOf = async (admin) =>
  (await ok(admin.get('/api/admin/logs'))).rows.map(({ information }) => information);

test('no act wipes what the bank showed', async () => {
  const site = await openSite();
  const { admin } = site;
  const [matched, reversed] = [await site.member(), await site.member()];
  const { id } = await ok(matched.post('/api/payments', { reference: A }));
  const undone = await ok(reversed.post('/api/payments', { reference: B }));
  await ok(
    sendTable(admin, '/api/admin/statements', statementOf([DAY, A, 501], [DAY, B, 501], [DAY, B, -501])),
  );
  for (const recording of [cash, { method: 'waiver', reason }]) {
    const { body } = await admin.post('/api/admin/payments', { ...recording, accountId: matched.id });
    expect(body).toMatchObject({ status: 409, code: 'claimMatched' });
  }
  await ok(admin.post(`/api/admin/payments/${id}/reject`, { reason }));
  expect(await paymentOf(admin, id)).toMatchObject({ reference: A, credit: { amountPaise: 50_100 } });

  await ok(admin.post('/api/admin/payments', { ...cash, accountId: reversed.id }));
  expect(await rowsOf(admin, reversed.name)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ method: 'cash', status: 'approved', verdict: null }),
      expect.objectContaining({ id: undone.id, reference: B, status: 'cancelled', verdict: 'reversed' }),
    ]),
  );
});

test('short cash is questioned on request, and the log gives the method, amount and receipt of each act', async () => {
  const site = await openSite();
  const { admin } = site;
  const payer = await site.member();
  const short = { ...cash, amountPaise: 20_000, accountId: payer.id };
  expect(
    messagesOf(await admin.post('/api/admin/payments', { ...short, acceptShort: false })).acceptShort,
  ).toContain('short by ₹301');
  await ok(admin.post('/api/admin/payments', short));
  const [{ id, receiptNumber, shortPaise }] = await rowsOf(admin);
  await ok(admin.post(`/api/admin/payments/${id}/refund`, { amountPaise: 5000, refundedOn: DAY, reason }));
  await ok(admin.post(`/api/admin/payments/${id}/cancel`, { reason }));
  expect([shortPaise, ...(await logOf(admin)).slice(0, 3)]).toEqual([
    30_100,
    `${payer.name}'s payment of ₹200 by cash was cancelled (receipt ${receiptNumber}): ${reason}`,
    `₹50 was refunded to ${payer.name}, who paid by cash (receipt ${receiptNumber}): ${reason}`,
    `₹200 was received from ${payer.name} by cash. Receipt ${receiptNumber}. It was accepted though ₹301 short of the fee.\nTowards: Matrimony registration fee`,
  ]);
  expect(await rowsOf(admin, receiptNumber.slice(0, 7))).toMatchObject([{ id }]);
});

test("each of a parent's rows names its child, and a named profile is never swapped for a sibling", async () => {
  const site = await openSite();
  const { admin } = site;
  const [parent, stranger] = [await site.member(), await site.member('paymentUnderReview')];
  const { profileId } = await ok(parent.post('/api/payments', { reference: A }));
  await ok(parent.patch(`/api/profiles/${profileId}/draft`, { answers: { name: 'Kavya' } }));
  const second = await ok(parent.post('/api/profiles'));
  const claimAs = (id) => parent.post(`/api/payments?as=${id}`, { reference: A });
  const recorded = await admin.post('/api/admin/payments', {
    ...cash,
    accountId: parent.id,
    profileId: stranger.profileId,
  });
  expect([
    (await claimAs(profileId)).status,
    (await claimAs(stranger.profileId)).status,
    recorded.body.code,
  ]).toEqual([409, 404, 'profileNotDue']);
  await ok(claimAs(second.id));
  expect(await rowsOf(await site.treasurer())).toMatchObject([
    { paidFor: 'For profile 2, not yet named', referenceAlsoUsedBy: [] },
    { paidFor: 'For Kavya', referenceAlsoUsedBy: [] },
    { paidFor: null },
  ]);
});

test('a request that is sent again succeeds, and does nothing twice', async () => {
  const site = await openSite();
  const { admin } = site;
  const parent = await site.member();
  let serial = 0;
  async function twice(person, path, fields) {
    const body = { ...fields, requestId: `press-${++serial}` };
    await ok(person.post(path, body));
    return ok(person.post(path, body));
  }
  const { id } = await twice(parent, '/api/payments', { reference: A });
  await ok(sendTable(admin, '/api/admin/statements', statementOf([DAY, A, 501])));
  expect((await twice(admin, '/api/admin/payment-approvals', { ids: [id] })).approved).toBe(1);
  await twice(admin, `/api/admin/payments/${id}/refund`, { amountPaise: 50_100, refundedOn: DAY, reason });
  await ok(parent.post('/api/profiles'));
  await twice(admin, '/api/admin/payments', { ...cash, accountId: parent.id });
  expect(await rowsOf(admin)).toMatchObject([{ method: 'cash' }, { status: 'refunded' }]);
  const changed = { ...cash, accountId: parent.id, profileId: 'gone', requestId: `press-${serial}` };
  expect((await admin.post('/api/admin/payments', changed)).status).toBe(409);
});

test('cash, a cheque or a waiver pays for a profile, until it is refunded in full or cancelled', async () => {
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
  const byCheque = await record({ ...cash, method: 'cheque', reference: '000123' });
  const waived = await record({ method: 'waiver', reason });
  const mistaken = await record(cash);
  expect((await post('', { ...cash, accountId: byCash.id })).body.code).toBe('nothingDue');
  expect(await paymentOf(treasurer, waived.paymentId)).toMatchObject({ receiptNumber: null, reason });

  const receipt = async () => (await byCheque.get(`/api/payments/${byCheque.paymentId}/receipt.pdf`)).bytes;
  const issued = await receipt();
  expect(textOf(issued)).toMatch(/Matrimony registration fee.*000123.*Mohan Rao/s);
  await ok(site.admin.patch('/api/admin/settings', { feePaise: 100 }));
  expect((await receipt()).equals(issued)).toBe(true);

  await ok(post(`/${byCash.paymentId}/refund`, { amountPaise: 100, refundedOn: DAY, reason }));
  await ok(post(`/${byCheque.paymentId}/refund`, { amountPaise: 50_100, refundedOn: DAY, reason }));
  await ok(post(`/${mistaken.paymentId}/cancel`, { reason }));
  expect(await Promise.all([byCash, byCheque, mistaken].map(stageOf))).toEqual([
    'paymentApproved',
    'paymentRejected',
    'paymentRejected',
  ]);
});

test('a matched claim pays for its profile only after the press, which tells each payer once', async () => {
  const site = await openSite();
  const [payer, treasurer] = [await site.member(), await site.treasurer()];
  const ids = [
    (await ok(payer.post('/api/payments', { reference: A }))).id,
    (await ok(treasurer.post('/api/payments', { reference: B }))).id,
  ];
  await ok(sendTable(treasurer, '/api/admin/statements', statementOf([DAY, A, 501], [DAY, B, 501])));
  expect(await stageOf(payer)).toBe('paymentUnderReview');
  const press = async () =>
    (await ok(treasurer.post('/api/admin/payment-approvals', { ids }))).told.map(({ name }) => name);
  expect([await press(), await press()]).toEqual([[payer.name, treasurer.name], []]);
  expect(await stageOf(payer)).toBe('paymentApproved');
});
