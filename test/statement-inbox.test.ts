import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { claimChoices } from '../src/server/core/payments/choices.ts';
import { payerOfAccount } from '../src/server/core/payments/payers.ts';
import { dateIn } from '../src/shared/platform/dates.ts';
import { messagesOf, ok } from './support/client.ts';
import { donate } from './support/donations.ts';
import { addClass, duesOffered, enrol } from './support/dues.ts';
import { addHousehold } from './support/households.ts';
import { claim } from './support/payments.ts';
import { openSite } from './support/site.ts';
import { rowsOf } from './support/storage.ts';
import { sendTable } from './support/tables.ts';

const TODAY = dateIn('Asia/Kolkata');
const utr = (number) => `6123456789${String(number).padStart(2, '0')}`;
const gift = (rupees) => ({
  purpose: 'donation',
  subject: 'general',
  amountPaise: rupees * 100,
  details: { isForeign: false },
});

/** Each row is a narration and rupees, negative for a debit, and perhaps `day`, `number` and `status`. */
function fileOf(rows) {
  const lines = rows.map(([narration, rupees, { day = TODAY, number = '', status = 'Success' } = {}]) =>
    [
      day.split('-').reverse().join('/'),
      narration,
      number,
      ...(rupees < 0 ? [-rupees, ''] : ['', rupees]),
      status,
    ].join(),
  );
  return ['Date,Narration,Chq./Ref.No.,Debit,Credit,Status', ...lines].join('\n');
}

async function openBooks() {
  const site = await openSite();
  const { admin } = site;
  await ok(admin.patch('/api/admin/settings', { hasDonations: true }));
  return {
    site,
    admin,
    read: (...rows) => ok(sendTable(admin, '/api/admin/statements?purpose=all', fileOf(rows))),
    book: (credit, choices, fields = {}) =>
      admin.post('/api/admin/credit-bookings', { credit, choices, payerName: 'A Donor', ...fields }),
    approve: (id, body = {}) => admin.post(`/api/admin/payments/${id}/approve`, body),
    payment: (id) => ok(admin.get(`/api/admin/payments/${id}`)),
    claimGift: (member, reference, rupees) =>
      site.services.write(async (tx) => {
        const payer = await payerOfAccount(tx.db, member);
        return (await claimChoices(tx, member, payer, [gift(rupees)], { reference, originKey: null }))[0].id;
      }),
  };
}

test('claims of every purpose are booked at what arrived, and a closed year does not break the press', async () => {
  const { site, admin, read, book, approve, payment, claimGift } = await openBooks();
  const member = await site.member();
  const claimFee = (number) => claim(site, member, { reference: utr(number) });
  const [fee, old, short, byEye] = [
    await claimFee(1),
    await claimFee(2),
    await claimFee(3),
    await claimFee(9),
  ];
  const [donation, first, second] = [
    await claimGift(member, utr(4), 1100),
    await claimGift(member, utr(5), 600),
    await claimGift(member, utr(5), 500),
  ];
  const rows = [
    [`UPI/${utr(1)}/A`, 501],
    [`UPI/${utr(2)}/B`, 501, { day: '2024-06-01' }],
    [`UPI/${utr(3)}/C`, 500],
    [`UPI/${utr(4)}/D`, 1100],
    [`UPI/${utr(5)}/E`, 1000],
  ];
  const released = await ok(sendTable(admin, '/api/admin/statements', fileOf(rows)));
  expect(released.claims.map(({ payment }) => payment.id)).toEqual([fee, old, short, byEye]);
  expect(released.unmatched.map(({ leftPaise }) => leftPaise)).toEqual([50_000, 40_000]);
  expect(released).not.toHaveProperty('unclaimed');

  await ok(admin.post('/api/admin/year-end/close', { year: 2024 }));
  const review = await read(...rows);
  expect(review).toMatchObject({ unclaimed: [], closedYears: [2024] });
  expect(
    review.claims.map(({ verdict, payment }) => [payment.purpose, verdict, payment.availablePaise]),
  ).toEqual([
    ['fee', 'matched', 50_100],
    ['fee', 'matched', 50_100],
    ['fee', 'wrongAmount', 50_000],
    ['fee', 'noCredit', null],
    ['donation', 'matched', 110_000],
    ['donation', 'matched', 100_000],
    ['donation', 'referenceReused', 40_000],
  ]);
  const ids = [fee, old, short, byEye, donation, first, second];
  expect(await ok(admin.post('/api/admin/payment-approvals', { ids }))).toMatchObject({
    approved: 3,
    inClosedYear: 1,
    // One message tells of all three.
    told: [{ name: member.name, whatsAppUrl: expect.stringMatching(/501.*1%2C100/) }],
  });
  await ok(approve(old, { receivedOn: TODAY }));

  expect((await book(released.unmatched[0], [gift(500)])).body.code).toBe('creditTaken');
  expect(messagesOf(await approve(short, { amountPaise: 50_100 })).amountPaise).toContain('₹500');
  await ok(approve(short));
  await ok(approve(second));
  await ok(approve(byEye, { amountPaise: 45_000 }));
  for (const [id, amountPaise, shortPaise] of [
    [short, 50_000, 100],
    [second, 40_000, 10_000],
    [byEye, 45_000, 5100],
  ])
    expect(await payment(id)).toMatchObject({ amountPaise, shortPaise, entries: [{ amountPaise }] });
  expect(JSON.stringify(await ok(admin.get('/api/admin/logs')))).toContain('₹1 short');
  expect(await read(...rows)).toMatchObject({ claims: [], flagged: [], unmatched: [], unclaimed: [] });
});

test('an unclaimed credit has its likely payer suggested, is split, and is never overspent', async () => {
  const { site, admin, read, book, approve, payment, claimGift } = await openBooks();
  await addClass(site);
  const { people } = await addHousehold(site, [
    { name: 'सुरेश जोशी' },
    { name: 'Sunil Suresh Joshi', relation: 'child' },
    { name: 'Meena Gokhale', relation: 'child', account: true, phone: '+919822001122' },
  ]);
  const [suresh, sunil, meena] = people;
  await enrol(site, suresh.id);
  const { username } = (await ok(meena.client.get('/api/session'))).account;
  const rows = [
    [`UPI-SURESH JOSHI-SJ77@OKSBI-${utr(1)}-VARGANI`, 1500],
    [`UPI/${utr(2)}/S JOSHI`, 500],
    [`UPI/${utr(3)}/9822001122@ybl`, 51],
    [`UPI/${utr(4)}/STRANGER TRADERS/${username}`, 52],
    ['CASH DEPOSIT BY SURESH JOSHI', 500],
    ['INT.PD:01-04 TO 30-06', 12],
    [`UPI/${utr(5)}/WAITS`, 70, { status: 'Pending' }],
    [`UPI/${utr(6)}/FAILS`, 70, { status: 'Failed' }],
    [`UPI/${utr(7)}/GOES BACK`, 70],
  ];
  const { unclaimed, notReceived } = await read(...rows);
  const hintsOf = ({ caution, suggestions }) =>
    caution ?? suggestions.map(({ id, reasons }) => [id, ...reasons]);
  expect(unclaimed.map(hintsOf)).toEqual([
    [[suresh.id, 'name']],
    [
      [sunil.id, 'initial', 'owes'],
      [suresh.id, 'initial', 'owes'],
    ],
    [[meena.id, 'phone']],
    [[meena.id, 'username']],
    'cash',
    'interest',
    [],
  ]);

  const [credit] = unclaimed;
  const [dues] = await duesOffered(site, suresh.id);
  const fields = { personId: suresh.id, requestId: randomUUID() };
  expect(messagesOf(await book(credit, [dues, gift(1001)], fields)).choices).toContain('₹1,500');
  const booked = await ok(book(credit, [dues, gift(600)], fields));
  expect(booked).toMatchObject({
    leftPaise: 40_000,
    receipts: [{ amountPaise: 50_000 }, { amountPaise: 60_000 }],
  });
  expect(decodeURIComponent(booked.whatsAppUrl)).toContain('/api/receipts/');
  expect(await ok(book(credit, [dues, gift(600)], fields))).toEqual(booked);
  expect(await payment(booked.receipts[0].id)).toMatchObject({ reference: utr(1), receivedOn: TODAY });
  const atOnce = await Promise.all([book(credit, [gift(400)]), book(credit, [gift(400)])]);
  expect(atOnce.map(({ body }) => body.code ?? body.leftPaise).sort()).toEqual([0, 'creditTaken']);

  const late = await claimGift(meena.client, utr(1), 1500);
  expect(await payment(late)).toMatchObject({ verdict: 'referenceReused', availablePaise: 0 });
  expect((await approve(late)).body.code).toBe('creditUsedUp');

  const later = await read([`REV/${utr(7)}`, -70], [`UPI/${utr(8)}/sj77@oks`, 21]);
  expect(later.unclaimed.map(hintsOf)).toEqual([[[suresh.id, 'earlierCredit']]]);
  const refusals = [];
  for (const doubtful of [...notReceived, unclaimed[6]])
    refusals.push((await book(doubtful, [gift(70)])).body.code);
  expect(refusals).toEqual(['creditPending', 'creditReversed', 'creditReversed']);
  expect(messagesOf(await book(unclaimed[4], [gift(500)]))).toHaveProperty('despiteCaution');
  expect(JSON.stringify([await rowsOf(site.services.db), site.serverLog])).not.toMatch(
    /STRANGER|WAITS|FAILS|GOES BACK|INT\.PD|CASH DEPOSIT/,
  );
  expect((await ok(admin.get('/api/admin/payments?purpose=all&status=approved'))).rows).toHaveLength(3);
});

test('overlapping statements, other exports and what was recorded by hand book nothing twice', async () => {
  const { site, admin, read, book, approve, payment, claimGift } = await openBooks();
  const leftOf = ({ unclaimed }) => unclaimed.map(({ caution, leftPaise }) => caution ?? leftPaise / 100);
  const worded = (prefix) => ['RAMESH', 'RAMESH', 'DINESH'].map((name) => [`${prefix} ${name}`, 300]);
  const [one, other] = [await read(...worded('BY TRANSFER')), await read(...worded('TRF FROM'))];
  await ok(book(one.unclaimed[1], [gift(300)]));
  await ok(book(one.unclaimed[2], [gift(100)]));
  expect(leftOf(await read(...worded('BY TRANSFER')))).toEqual([300, 200]);
  const again = await read(...worded('TRF FROM'));
  expect(leftOf(again)).toEqual(['bookedBefore', 300, 200]);
  await ok(book(again.unclaimed[1], [gift(300)]));
  await ok(book(again.unclaimed[2], [gift(200)]));
  expect(leftOf(await read(...worded('BY TRANSFER')))).toEqual(['bookedBefore']);
  // This page was read before anything was booked.
  expect(messagesOf(await book(other.unclaimed[2], [gift(300)]))).toHaveProperty('despiteCaution');

  const cheque = ['CHQ DEP CLG', 1100, { number: '0000000000004521' }];
  const rows = [cheque, [`UPI/${utr(1)}/ASHA`, 1100], ['CHQ DEP CLG', 1100, { number: '004522' }]];
  const before = await read(...rows);
  const { id } = await ok(donate(admin, { method: 'cheque', reference: '4521', receivedOn: TODAY }));
  await ok(donate(admin, { method: 'upi', reference: utr(1), receivedOn: TODAY }));
  for (const credit of before.unclaimed.slice(0, 2))
    expect((await book(credit, [gift(1100)])).body.code).toBe('creditTaken');
  const after = await read(...rows);
  expect(after.unclaimed).toMatchObject([{ chequeNumbers: ['004522'] }]);
  const { receipts } = await ok(book(after.unclaimed[0], [gift(1100)]));
  expect(await payment(receipts[0].id)).toMatchObject({ method: 'cheque', reference: '004522' });
  expect(
    await site.services.db.selectFrom('holdingEntries').select('paymentId').execute(),
  ).not.toContainEqual({ paymentId: receipts[0].id });
  const bounced = await read(cheque, ['CHQ RETURNED', -1100, { number: '0000000000004521' }]);
  expect(bounced.flagged).toMatchObject([{ verdict: 'reversed', payment: { id } }]);

  const [{ client, ...person }] = (await addHousehold(site, [{ name: 'Kiran Shah', account: true }])).people;
  const mistyped = await claimGift(client, utr(20), 777);
  await ok(approve(mistyped));
  const row = [`UPI/${utr(21)}/KIRAN SHAH`, 777];
  const [credit] = (await read(row)).unclaimed;
  expect(credit.lookalikes).toMatchObject([{ id: mistyped }]);
  expect(messagesOf(await book(credit, [gift(777)], { personId: person.id }))).toHaveProperty(
    'despiteCaution',
  );
  await ok(admin.put(`/api/admin/payments/${mistyped}/credit`, credit));
  expect(leftOf(await read(row))).toEqual([]);

  // The payer's account number comes first, and stands on next month's transfer too.
  const monthly = (number, day) => [`IMPS/501002003004/${utr(number)}`, 251, { day }];
  await ok(book((await read(monthly(30, '2025-05-01'))).unclaimed[0], [gift(251)]));
  expect(leftOf(await read(monthly(30, '2025-05-02'), monthly(31, '2025-06-01')))).toEqual([251]);
});
