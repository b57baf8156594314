import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { claim } from '../../../../test/support/payments.ts';
import { textOf } from '../../../../test/support/pdf.ts';
import { openSite } from '../../../../test/support/site.ts';
import { rowsOf } from '../../../../test/support/storage.ts';
import { paymentOf, sendTable, statementOf } from '../../../../test/support/tables.ts';
import { readStatement } from './read-statement.ts';

const [A, B, C] = ['612345678901', '612345678902', '612345678903'];
const [DAY, NEXT] = ['2026-01-05', '2026-01-06'];
const doubtsOf = async (...lines) =>
  (await readStatement(Buffer.from(lines.join('\n')))).credits.map(({ doubt }) => doubt ?? 'stands');
const upload = ({ admin }, ...lines) => ok(sendTable(admin, '/api/admin/statements', statementOf(...lines)));
const verdictsOf = ({ claims }) => claims.map(({ verdict }) => verdict);
const press = async ({ admin }, ...ids) =>
  (await ok(admin.post('/api/admin/payment-approvals', { ids }))).approved;

test.each([
  [`06/01/2026,UPI/REV/${A}/MEENA,501,`, ['reversed']],
  [`06/01/2026,TO TRANSFER-${A},501,`, ['reversed']],
  [`06/01/2026,UPI-RET-${B}-ORIGINAL ${A},501,`, ['reversed']],
  [`06/01/2026,UPI/${A},,-501`, ['reversed']],
  [`06/01/2026,UPI/${A},200,`, ['reversed']],
  [`04/01/2026,UPI/DR/${A},501,`, ['reversed']],
  ['06/01/2026,REVERSAL OF UPI CREDIT,501,', ['reversed']],
  [`06/01/2026,UPI/RVSL/${A},501,\n07/01/2026,UPI/CR/${A},,501`, ['reversed', 'stands']],
  [
    `06/01/2026,REV-UPI/${B}/SHOP,,20\n06/01/2026,UPI/${C}/REV JOHN/return gift,,20`,
    ['stands', 'reversed', 'stands'],
  ],
  [`06/01/2026,IMPS CHARGES ${A},5.90,`, ['stands']],
  [`06/01/2026,UPI/DR/${B}/919876543210@bank,501,`, ['stands']],
])('a credit followed by %j', async (row, doubts) => {
  expect(
    await doubtsOf('Date,Narration,Debit,Credit', `05/01/2026,UPI/CR/${A}/919876543210@bank,,501`, row),
  ).toEqual(doubts);
});

test('an account number on every row reverses nothing', async () => {
  const rows = [A, B, C].map((reference) => `05/01/2026,UPI/${reference}/000401234567,,501`);
  const debit = '06/01/2026,UPI/698765432109/000401234567,501,';
  expect(await doubtsOf('Date,Narration,Debit,Credit', ...rows, debit)).toEqual(Array(3).fill('stands'));
});

test('only a status that means success lets a credit stand', async () => {
  const statuses = {
    SUCCESS: 'stands',
    Settled: 'stands',
    FAILED: 'failed',
    'Not successful': 'failed',
    'Declined by bank': 'failed',
    Pending: 'pending',
    Deemed: 'pending',
    Refunded: 'reversed',
  };
  const rows = Object.keys(statuses).map(
    (status, index) => `05/01/2026,Fee,61234567890${index},501,${status}`,
  );
  expect(await doubtsOf('Date,Details,UTR,Credit,Txn Status', ...rows)).toEqual(Object.values(statuses));
  expect(
    await doubtsOf('Date,Details,Credit,Outcome', `05/01/2026,${A},501,Failed`, `05/01/2026,${A},501,Fine`),
  ).toEqual(['failed', 'stands']);
});

test('a failed, pending or reversed credit is outside the one press, whichever statement comes first', async () => {
  const site = await openSite();
  const { admin } = site;
  await upload(site, [NEXT, `REV/${A}`, -501]);
  expect(JSON.stringify(await rowsOf(site.services.db))).not.toContain(A);
  const ids = [];
  for (const reference of [A, B, C]) ids.push(await claim(site, await site.member(), { reference }));
  const withStatuses = (...statuses) =>
    ok(
      sendTable(
        admin,
        '/api/admin/statements',
        [
          'Date,Details,Credit,Status',
          ...[A, B, C].map((reference, index) => `05/01/2026,${reference},501,${statuses[index]}`),
        ].join('\n'),
      ),
    );
  const review = await withStatuses('Success', 'Failed', 'Pending');
  expect([verdictsOf(review), review.unmatched, await press(site, ...ids)]).toEqual([
    ['reversed', 'failed', 'pending'],
    [],
    0,
  ]);
  const attached = await admin.put(`/api/admin/payments/${ids[1]}/credit`, review.notReceived[0]);
  const approve = (body) => admin.post(`/api/admin/payments/${ids[1]}/approve`, body);
  expect([attached.body.code, (await approve({})).body.code]).toEqual(['creditReversed', 'creditReversed']);

  expect(verdictsOf(await withStatuses('Success', 'Failed', 'Success'))).toEqual([
    'reversed',
    'failed',
    'matched',
  ]);
  await ok(approve({ despiteStatement: true }));
  expect(await site.logged('payment.unproven')).toHaveLength(1);
  // The admin has already checked this one with the bank.
  expect((await ok(admin.get('/api/admin/payments'))).reversed).toBe(0);
});

test('a later reversal flags an approved payment once, and stops a page that is out of date', async () => {
  const site = await openSite();
  const { admin } = site;
  const [approved, waiting] = [
    await claim(site, await site.member(), { reference: A }),
    await claim(site, await site.member(), { reference: B }),
  ];
  const credits = [
    [DAY, A, 501],
    [DAY, B, 501],
  ];
  await upload(site, ...credits);
  await press(site, approved);
  const debits = [
    [NEXT, A, -501],
    [NEXT, `RET/${B}`, -501],
  ];
  for (const lines of [debits, credits, [...credits, ...debits]]) {
    expect(await upload(site, ...lines)).toMatchObject({
      claims: [{ verdict: 'reversed' }],
      flagged: [{ verdict: 'reversed', payment: { id: approved, finding: { date: NEXT } } }],
    });
  }
  expect(await press(site, waiting)).toBe(0);
  const warnings = async () =>
    (await ok(admin.get('/api/notices'))).items.filter(({ title }) => /reversed/.test(title));
  expect(await warnings()).toHaveLength(1);
  const toDo = async () => {
    const { rows, reversed } = await ok(admin.get('/api/admin/payments?status=reversed'));
    const { payments } = await ok(admin.get('/api/admin/overview'));
    const { total } = await ok(admin.get('/api/admin/waiting'));
    return { ids: rows.map(({ id }) => id), reversed, onOverview: payments.waiting, onHomePage: total };
  };
  expect(await toDo()).toEqual({ ids: [approved], reversed: 1, onOverview: 2, onHomePage: 2 });

  await ok(admin.post(`/api/admin/payments/${approved}/cancel`, { reason: 'Reversed' }));
  expect(await warnings()).toEqual([]);
  expect(await toDo()).toEqual({ ids: [], reversed: 0, onOverview: 1, onHomePage: 1 });
  expect(await paymentOf(admin, approved)).toMatchObject({ verdict: 'reversed', credit: { date: DAY } });
});

test('neither of two accounts with one reference is approved by the press, even if one was matched first', async () => {
  const site = await openSite();
  const ids = [
    await claim(site, await site.member(), { reference: A }),
    await claim(site, await site.member(), { reference: A }),
    await claim(site, await site.member(), { reference: B }),
  ];
  const lines = [
    [DAY, A, 501, 'MEENA'],
    [DAY, B, 501],
  ];
  const beside = { verdict: 'contested', credit: { narration: `UPI/${A}/MEENA` } };
  expect((await upload(site, ...lines)).claims).toMatchObject([beside, beside, { verdict: 'matched' }]);
  ids.push(await claim(site, await site.member(), { reference: B }));
  expect(await press(site, ...ids)).toBe(0);

  await ok(site.admin.post(`/api/admin/payments/${ids[1]}/approve`));
  await ok(site.admin.post(`/api/admin/payments/${ids[3]}/reject`, { reason: 'Not theirs' }));
  expect(verdictsOf(await upload(site, ...lines))).toEqual(['referenceReused', 'matched']);
  expect(await press(site, ...ids)).toBe(1);
  expect(await paymentOf(site.admin, ids[1])).toMatchObject({ verdict: 'matched', receivedOn: DAY });
});

test("an attached credit gives the receipt and the export the bank's reference, and its reversal is noticed", async () => {
  const site = await openSite();
  const { admin } = site;
  const id = await claim(site, await site.member(), { reference: B });
  const [credit] = (await upload(site, [DAY, `919876543210@bank/${A}`, 501])).unmatched;
  await ok(admin.put(`/api/admin/payments/${id}/credit`, credit));
  await press(site, id);
  expect(await paymentOf(admin, id)).toMatchObject({ reference: A, claimedReference: B });
  const receipt = textOf((await admin.get(`/api/payments/${id}/receipt.pdf`)).bytes);
  for (const text of [receipt, (await admin.post('/api/admin/exports/payments', { format: 'csv' })).text])
    expect([text.includes(A), text.includes(B)]).toEqual([true, false]);
  expect((await upload(site, [NEXT, A, -501])).flagged).toHaveLength(1);
});

test('a reversed payment stops waiting when it is refunded, or when a later statement shows the money', async () => {
  const site = await openSite();
  const { admin } = site;
  const ids = [];
  for (const reference of [A, B]) {
    ids.push(await claim(site, await site.member(), { reference }));
    await ok(admin.post(`/api/admin/payments/${ids.at(-1)}/approve`, { receivedOn: DAY }));
  }
  const reversed = async () => (await ok(admin.get('/api/admin/payments'))).reversed;
  const failed = [A, B].map((reference) => `05/01/2026,${reference},501,Failed`);
  await ok(sendTable(admin, '/api/admin/statements', ['Date,Details,Credit,Status', ...failed].join('\n')));
  expect(await reversed()).toBe(2);
  await upload(site, [NEXT, A, 501]);
  expect(await reversed()).toBe(1);
  await ok(
    admin.post(`/api/admin/payments/${ids[1]}/refund`, {
      amountPaise: 50_100,
      refundedOn: NEXT,
      reason: 'Failed',
    }),
  );
  expect(await reversed()).toBe(0);
});
