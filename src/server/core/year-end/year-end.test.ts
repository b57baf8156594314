import { afterEach, expect, test, vi } from 'vitest';
import { messagesOf, ok } from '../../../../test/support/client.ts';
import { claim, record } from '../../../../test/support/payments.ts';
import { textOf } from '../../../../test/support/pdf.ts';
import { openSite } from '../../../../test/support/site.ts';
import { sheetsOf } from '../../../../test/support/workbook.ts';
import { deleteRows, updateRows } from '../../platform/db/rows.ts';
import { skipReceiptSerials, takeReceiptSerials } from '../payments/receipt-numbers.ts';

afterEach(() => vi.useRealTimers());

test("a year's screen, export, workbook and summary agree, and stand once it is closed", async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-31T18:00:00Z') });
  const site = await openSite();
  const { admin, services } = site;
  const [treasurer, payer] = [await site.treasurer(), await site.member()];
  const post = (path, body) => treasurer.post(`/api/admin/${path}`, body);
  const paid = (rupees, receivedOn, method = 'cash') =>
    record(site, treasurer, payer, { method, amountPaise: rupees * 100, receivedOn });
  const screenOf = (year) => ok(treasurer.get(`/api/admin/year-end?year=${year}`));
  const workbookOf = async (year) => sheetsOf((await post('year-end/workbook', { year })).bytes);
  const linesOf = ({ Summary }) =>
    Object.fromEntries(Summary.map(([label, ...figures]) => [label, figures.filter((one) => one !== null)]));

  await ok(treasurer.put('/api/admin/receipt-series', { lastSerial: 2 }));
  const refunded = await paid(501, '2025-04-01');
  const bounced = await paid(1000, '2025-12-05', 'cheque');
  const beforeLedger = await paid(70, '2025-06-01');
  await paid(30.5, '2025-03-31');
  await services.write(async (tx) => {
    await deleteRows(tx.db, 'ledgerEntries', { paymentId: beforeLedger });
    const cancelled = { status: 'cancelled', cancelledOn: '2025-06-02', reason: 'Twice' };
    await updateRows(tx.db, 'payments', { id: beforeLedger }, cancelled);
    await takeReceiptSerials(tx.db, '2026-03-31');
    await skipReceiptSerials(tx, null, 2025, 8);
  });
  await ok(
    post(`payments/${refunded}/refund`, { amountPaise: 10_000, refundedOn: '2026-03-31', reason: '=1+1' }),
  );
  await ok(post(`payments/${bounced}/bounce`, { bouncedOn: '2026-01-02', reason: 'No funds' }));
  const [late, waiting] = [await claim(site, payer), await claim(site, payer)];
  expect((await post('year-end/close', { year: 2025 })).body.code).toBe('yearNotEnded');

  vi.setSystemTime(new Date('2026-03-31T18:30:00Z'));
  await claim(site, payer);
  await ok(post(`payments/${late}/approve`, {}));
  const screen = await screenOf(2025);
  expect(screen).toMatchObject({
    years: [2026, 2025, 2024],
    hasEnded: true,
    closed: null,
    waitingClaims: 1,
    total: { received: 200_200, refunds: -10_000, corrections: -100_000, net: 90_200 },
    methods: [{ net: 50_100 }, { net: 40_100 }, { received: 100_000, net: 0 }],
  });
  expect(screen.months.map(({ net }) => net / 100)).toEqual([501, 0, 0, 0, 0, 0, 0, 0, 1000, -1000, 0, 401]);

  const exported = await post('exports/payments', { year: 2025 });
  expect(exported.headers.get('content-disposition')).toContain('payments-2025-26.xlsx');
  const entries = sheetsOf(exported.bytes).Sheet1;
  expect(entries.map((row) => row[4])).toEqual(['Amount', 501, 1000, -1000, -100, 501]);
  expect(entries[4].at(-1)).toBe('=1+1');
  expect(sheetsOf((await post('exports/payments', {})).bytes).Sheet1).toHaveLength(8);

  for (const _press of [1, 2]) await ok(post('year-end/close', { year: 2025 }));
  const workbook = await workbookOf(2025);
  expect(workbook.Entries).toEqual(entries);
  expect(workbook['Receipt numbers'].slice(1).map((row) => [row[0], row[1], row[6] ?? row[7]])).toEqual([
    ['2025-26/0001', 'Passed over for the paper book', `Passed over by ${treasurer.name}`],
    ['2025-26/0002', 'Passed over for the paper book', `Passed over by ${treasurer.name}`],
    ['2025-26/0003', 'Issued', null],
    ['2025-26/0004', 'Cancelled', 'No funds'],
    ['2025-26/0005', 'Cancelled', 'Twice'],
    ['2025-26/0006', 'Issued', expect.stringContaining('an earlier year')],
    ['2025-26/0007', 'Missing', expect.stringContaining('no record')],
    ['2025-26/0008', 'Missing', expect.stringContaining('restored')],
  ]);
  expect(linesOf(workbook)).toMatchObject({
    'Whole year': [2002, -100, -1000, 902],
    'All, from 2025-26/0001 to 2025-26/0008': [8],
    'This year’s receipts, with those cancelled': [1601.5],
    'Less: cancelled before entries were kept': [-70],
    'Less: for money that arrived in an earlier year': [-30.5],
    'Add: arrived this year, with a later year’s receipt': [501],
    'Received in the year': [2002],
  });
  const summary = await post('year-end/summary', { year: 2025 });
  expect(summary.headers.get('content-type')).toBe('application/pdf');
  for (const words of ['₹2,002', '₹902', 'closed this year on 1 April 2026', '2025-26/0008', 'Auditor'])
    expect(textOf(summary.bytes).replaceAll('\n', '')).toContain(words);

  expect(messagesOf(await post(`payments/${waiting}/approve`, {})).receivedOn).toContain('2025-26 is closed');
  await ok(post(`payments/${refunded}/cancel`, { reason: 'A mistake' }));
  await ok(admin.delete(`/api/admin/accounts/${payer.id}`));
  expect(await workbookOf(2025)).toEqual(workbook);
  expect(await screenOf(2025)).toMatchObject({ total: screen.total, closed: { closedBy: treasurer.name } });
  expect((await screenOf(2026)).total).toEqual({
    received: 0,
    refunds: 10_000,
    corrections: -50_100,
    net: -40_100,
  });

  expect(messagesOf(await post('year-end/reopen', { year: 2025, reason: ' ' }))).toHaveProperty('reason');
  for (const _press of [1, 2]) await ok(post('year-end/reopen', { year: 2025, reason: 'A late cheque' }));
  expect((await screenOf(2025)).closed).toBeNull();
  const notices = (await ok(admin.get('/api/notices'))).items.filter(({ title }) =>
    title.includes('reopened'),
  );
  expect(notices).toMatchObject([{ text: expect.stringContaining('A late cheque') }]);
  const log = (await ok(admin.get('/api/admin/logs?q=2025-26'))).rows.map(({ information }) => information);
  expect(log.filter((line) => line.includes('2025-26 '))).toEqual([
    'The year 2025-26 was reopened: A late cheque',
    'The auditor’s workbook for 2025-26 was downloaded',
    'The summary of 2025-26 was downloaded',
    'The auditor’s workbook for 2025-26 was downloaded',
    'The year 2025-26 was closed',
    'The entries of 2025-26 were exported as xlsx',
  ]);
});
