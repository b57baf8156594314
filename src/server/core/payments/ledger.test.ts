import { afterEach, expect, test, vi } from 'vitest';
import { Client, messagesOf, ok } from '../../../../test/support/client.ts';
import { record } from '../../../../test/support/payments.ts';
import { textOf } from '../../../../test/support/pdf.ts';
import { openSite } from '../../../../test/support/site.ts';

afterEach(() => vi.useRealTimers());

const reason = 'A mistake';
const cash = { method: 'cash', amountPaise: 50_100, receivedOn: '2026-01-31', takenBy: 'Mohan Rao' };

async function openBooks() {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-12-01T06:00:00Z'), shouldAdvanceTime: true });
  const site = await openSite();
  const { admin } = site;
  const read = (id) => ok(admin.get(`/api/admin/payments/${id}`));
  return {
    site,
    admin,
    read,
    act: (id, action, body) => admin.post(`/api/admin/payments/${id}/${action}`, { reason, ...body }),
    netOf: async (year) => (await ok(admin.get(`/api/admin/payment-totals?year=${year}`))).total.net,
    entriesOf: async (id) =>
      (await read(id)).entries.map(({ kind, bookedOn, amountPaise }) => `${bookedOn} ${kind} ${amountPaise}`),
  };
}

test('a refund is corrected by itself, and nothing done today changes last year', async () => {
  const { site, read, act, netOf, entriesOf } = await openBooks();
  const payer = await site.member();
  const id = await record(site, site.admin, payer, cash);
  await ok(act(id, 'refund', { amountPaise: 20_000, refundedOn: '2026-02-01' }));
  const entryId = (await read(id)).entries[1].id;
  for (const amountPaise of [20_000, 50_101, -1, 'twenty'])
    expect(messagesOf(await act(id, 'correct-refund', { entryId, amountPaise }))).toHaveProperty(
      'amountPaise',
    );
  const correction = { entryId, amountPaise: '20', requestId: 'once' };
  await ok(act(id, 'correct-refund', correction));
  await ok(act(id, 'correct-refund', correction));
  expect((await act(id, 'correct-refund', { entryId, amountPaise: 0 })).body.code).toBe(
    'refundAlreadyCorrected',
  );
  expect(
    messagesOf(await act(id, 'refund', { amountPaise: 48_101, refundedOn: '2026-11-30' })).amountPaise,
  ).toContain('₹481');
  await ok(act(id, 'refund', { amountPaise: 48_100, refundedOn: '2026-11-30' }));
  expect(await read(id)).toMatchObject({ status: 'refunded', refundPaise: 50_100 });
  await ok(act(id, 'correct-refund', { entryId: (await read(id)).entries.at(-1).id, amountPaise: 0 }));
  expect(await read(id)).toMatchObject({ status: 'approved', refundPaise: 2000 });

  await ok(act(id, 'cancel'));
  expect(await entriesOf(id)).toEqual([
    '2026-01-31 receipt 50100',
    '2026-02-01 refund -20000',
    '2026-12-01 refundUndone 20000',
    '2026-12-01 refund -2000',
    '2026-11-30 refund -48100',
    '2026-12-01 refundUndone 48100',
    '2026-12-01 refundUndone 2000',
    '2026-12-01 cancellation -50100',
  ]);
  expect([await netOf(2025), await netOf(2026)]).toEqual([30_100, -30_100]);
  expect(JSON.stringify(await ok(payer.get('/api/notices')))).toContain('The right amount is ₹20.');
});

test('a cheque bounces on its own day, and a receipt goes on from the paper book and opens by its link', async () => {
  const { site, admin, read, act, entriesOf } = await openBooks();
  const details = { address: '12 Temple Road,\nPune', registrationNumber: 'F-1234', pan: 'aaatx 1234c' };
  expect(messagesOf(await admin.patch('/api/admin/settings', { pan: '1234' }))).toHaveProperty('pan');
  await ok(admin.patch('/api/admin/settings', details));
  const goOnFrom = (lastSerial) => admin.put('/api/admin/receipt-series', { lastSerial });
  for (let turn = 0; turn < 2; turn++) expect(await ok(goOnFrom('450'))).toEqual({ next: '2026-27/0451' });
  const payer = await site.member();
  const [byCheque, byCash] = [
    await record(site, admin, payer, { ...cash, method: 'cheque', reference: '000123' }),
    await record(site, admin, payer, cash),
  ];
  expect(messagesOf(await goOnFrom(451)).lastSerial).toContain('2026-27/0452');
  expect(await ok(goOnFrom(452))).toEqual({ next: '2026-27/0453' });
  expect(await site.logged('payment.numbersSkipped')).toHaveLength(1);

  const link = /\/api\/receipts\/\w+/.exec(decodeURIComponent((await read(byCheque)).whatsAppUrl))[0];
  const visitor = new Client(site.url);
  expect(textOf((await visitor.get(link)).bytes)).toMatch(
    /12 Temple Road, Pune[\s\S]*F-1234[\s\S]*AAATX1234C[\s\S]*2026-27\/0451/,
  );

  expect((await act(byCash, 'bounce', { bouncedOn: '2026-02-05' })).status).toBe(409);
  for (const bouncedOn of ['2026-01-30', '2026-12-02'])
    expect(messagesOf(await act(byCheque, 'bounce', { bouncedOn }))).toHaveProperty('bouncedOn');
  await ok(act(byCheque, 'bounce', { bouncedOn: '2026-02-05' }));
  expect(await entriesOf(byCheque)).toEqual(['2026-01-31 receipt 50100', '2026-02-05 bounce -50100']);
  expect(await read(byCheque)).toMatchObject({ status: 'cancelled', whatsAppUrl: null, actions: [] });

  await ok(admin.delete(`/api/admin/accounts/${payer.id}`));
  expect((await visitor.get(link)).status).toBe(404);
});
