import { expect, test } from 'vitest';
import { messagesOf, ok } from '../../../../test/support/client.ts';
import { claim } from '../../../../test/support/payments.ts';
import { openSite } from '../../../../test/support/site.ts';
import { rowsOf } from '../../../../test/support/storage.ts';
import { paymentOf, sendTable, statementOf } from '../../../../test/support/tables.ts';

const DAY = '2026-01-05';
const reference = (number) => `06123456789${number}`;
const upload = ({ admin }, ...lines) => ok(sendTable(admin, '/api/admin/statements', statementOf(...lines)));
const verdictsOf = ({ claims }) => claims.map(({ verdict }) => verdict);

test('each claim gets its verdict, and only a press approves the matched ones', async () => {
  const site = await openSite();
  const { admin } = site;
  const ids = [];
  for (const body of [
    ...[1, 7, 2, 3, 4].map((number) => ({ reference: reference(number) })),
    { note: 'Paid' },
  ]) {
    ids.push(await claim(site, await site.member(), body));
  }
  const review = await upload(
    site,
    [DAY, reference(1), 501],
    [DAY, reference(2), 500, 'SHORT'],
    [DAY, reference(3), -501, 'LANDLORD'],
    ['2026-01-06', reference(5), 501, 'MISTYPED'],
    [DAY, reference(6), 9000, 'STRANGER'],
  );
  expect(verdictsOf(review)).toEqual([
    'matched',
    'noCredit',
    'wrongAmount',
    'onlyDebit',
    'noCredit',
    'noReference',
  ]);
  expect(review.unmatched.map(({ leftPaise }) => leftPaise)).toEqual([50_100, 50_000, 900_000]);
  for (const field of ['credits', 'debitReferences', 'reversals']) expect(review).not.toHaveProperty(field);
  expect((await paymentOf(admin, ids[0])).status).toBe('underReview');
  expect(JSON.stringify([await rowsOf(site.services.db), site.serverLog])).not.toMatch(
    /SHORT|LANDLORD|MISTYPED|STRANGER/,
  );

  const [mistyped] = review.unmatched;
  const attach = (id, credit) => admin.put(`/api/admin/payments/${id}/credit`, credit);
  expect(messagesOf(await attach(ids[4], { ...mistyped, date: '2099-01-06' }))).toHaveProperty('date');
  await ok(attach(ids[4], mistyped));
  expect((await attach(ids[5], mistyped)).body.code).toBe('creditTooSmall');

  const press = async () => (await ok(admin.post('/api/admin/payment-approvals', { ids }))).approved;
  expect([await press(), await press()]).toEqual([2, 0]);
  expect((await paymentOf(admin, ids[0])).status).toBe('approved');
  expect(await paymentOf(admin, ids[4])).toMatchObject({ status: 'approved', receivedOn: '2026-01-06' });
});

test('a credit pays claims up to its amount, across uploads', async () => {
  const site = await openSite();
  const [parent, other] = [await site.member(), await site.member()];
  const [body, line] = [{ reference: reference(1) }, [DAY, reference(1), 1002]];
  // The first is approved by eye, and still uses up its part.
  const first = await claim(site, parent, body);
  await ok(site.admin.post(`/api/admin/payments/${first}/approve`));
  await claim(site, parent, body);
  expect(await upload(site, line)).toMatchObject({ claims: [{ verdict: 'matched' }], unmatched: [] });

  const rival = await claim(site, other, body);
  expect(verdictsOf(await upload(site, [DAY, reference(2), 7], line, line))).toEqual([
    'contested',
    'contested',
  ]);
  await ok(site.admin.post(`/api/admin/payments/${rival}/reject`, { reason: 'Not theirs' }));
  await claim(site, parent, body);
  // Another export may give the same credit another day.
  expect(verdictsOf(await upload(site, ['2026-01-06', reference(1), 1002]))).toEqual([
    'matched',
    'referenceReused',
  ]);
  await ok(site.admin.post(`/api/admin/payments/${first}/cancel`, { reason: 'A mistake' }));
  expect(verdictsOf(await upload(site, line))).toEqual(['matched', 'matched']);
});

test('a larger credit joins the one press only while its claims add up to it', async () => {
  const site = await openSite();
  const { admin } = site;
  const [parent, donor] = [await site.member(), await site.member()];
  const lines = [
    [DAY, reference(1), 1002],
    [DAY, reference(2), 5001],
  ];
  const ids = [
    await claim(site, parent, { reference: reference(1) }),
    await claim(site, donor, { reference: reference(2) }),
  ];
  const press = async () => (await ok(admin.post('/api/admin/payment-approvals', { ids }))).approved;
  expect(verdictsOf(await upload(site, ...lines))).toEqual(['largerCredit', 'largerCredit']);
  expect([await press(), (await paymentOf(admin, ids[1])).unclaimedPaise]).toEqual([0, 450_000]);

  ids.push(await claim(site, parent, { reference: reference(1) }));
  expect(verdictsOf(await upload(site, ...lines))).toEqual(['matched', 'largerCredit', 'matched']);
  expect(await press()).toBe(2);
  await ok(admin.post(`/api/admin/payments/${ids[1]}/approve`));
  expect(await paymentOf(admin, ids[1])).toMatchObject({
    status: 'approved',
    amountPaise: 50_100,
    receivedOn: DAY,
  });
});
