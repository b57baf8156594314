import { expect, test } from 'vitest';
import { messagesOf, ok } from '../../../../test/support/client.ts';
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
  ).toContain('₹301 is short');
  await ok(admin.post('/api/admin/payments', short));
  const [{ id, receiptNumber, shortPaise }] = await rowsOf(admin);
  await ok(admin.post(`/api/admin/payments/${id}/refund`, { amountPaise: 5000, refundedOn: DAY, reason }));
  await ok(admin.post(`/api/admin/payments/${id}/cancel`, { reason }));
  expect([shortPaise, ...(await logOf(admin)).slice(0, 3)]).toEqual([
    30_100,
    `${payer.name}'s payment of ₹200 by cash was cancelled (receipt ${receiptNumber}): ${reason}`,
    `₹50 was refunded to ${payer.name}, who paid by cash (receipt ${receiptNumber}): ${reason}`,
    `₹200 was received from ${payer.name} by cash. Receipt ${receiptNumber}. It was accepted though ₹301 short of the fee.`,
  ]);
  expect(await rowsOf(admin, receiptNumber.slice(0, 7))).toMatchObject([{ id }]);
});

test("each act on one's own payment is marked, logged and told to the other admins", async () => {
  const site = await openSite();
  const { admin } = site;
  const treasurer = await site.treasurer();
  const post = (path, body) => ok(treasurer.post(`/api/admin/payments${path}`, body));
  const other = await site.member('paymentUnderReview');
  await post(`/${other.paymentId}/approve`, {});
  const { id } = await ok(treasurer.post('/api/payments', { reference: A }));
  expect((await post(`/${id}/approve`, {})).told).toHaveLength(1);
  const { receivedOn } = await paymentOf(admin, id);
  await post(`/${id}/refund`, { amountPaise: 50_100, refundedOn: receivedOn, reason });
  await post('', { method: 'waiver', reason, accountId: treasurer.id });

  expect((await rowsOf(admin)).map(({ isOwnAct }) => isOwnAct)).toEqual([true, true, false]);
  const notices = (await ok(admin.get('/api/notices'))).items.map(({ title }) => title);
  for (const said of [await logOf(admin), notices]) {
    expect(said.filter((line) => line.includes('their own'))).toEqual(
      ['waived', 'refunded', 'approved'].map((act) => `${treasurer.name} ${act} their own payment`),
    );
  }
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
    { profile: { name: null, position: 2 }, referenceAlsoUsedBy: [] },
    { profile: { name: 'Kavya' }, referenceAlsoUsedBy: [] },
    { profile: null },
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
