import { dateIn } from '../../src/shared/platform/dates.ts';
import { ok } from '../support/client.ts';
import { addFund, donate } from '../support/donations.ts';
import { thisYear } from '../support/dues.ts';
import { paymentOf, sendTable, statementOf } from '../support/tables.ts';

async function proveAndReverse(site, today) {
  const { admin } = site;
  const { id, reference } = await paymentOf(admin, (await site.member('paymentUnderReview')).paymentId);
  const credit = { date: today, amountPaise: 50_100, narration: `UPI/${reference}`, references: [reference] };
  await ok(admin.put(`/api/admin/payments/${id}/credit`, credit));
  await ok(admin.post('/api/admin/payment-approvals', { ids: [id] }));
  const statement = statementOf([today, reference, 501], [today, reference, -501]);
  await ok(sendTable(admin, '/api/admin/statements', statement));
}

/** A fund, a collector's cash, what statements leave behind, and a closed year. */
export async function fillBooks(site) {
  const { admin } = site;
  const today = dateIn('Asia/Kolkata');
  await ok(admin.put('/api/admin/receipt-series', { lastSerial: 450 }));
  const fundId = await addFund(admin, { hasAppeal: true, targetPaise: 1_000_000_000 });
  await ok(donate(admin, { fundId, receivedOn: today }));

  const collector = await site.withRoles(['collector']);
  const [payer] = (await ok(collector.get('/api/admin/payer-search?q=Nitin'))).items;
  const choices = [{ purpose: 'donation', subject: 'general', amountPaise: 10_100 }];
  const collection = { requestId: 'door', personId: payer.id, choices, method: 'cash' };
  await ok(collector.post('/api/admin/collections', collection));
  await ok(admin.post(`/api/admin/holdings/${collector.id}/hand-ins`, { cashPaise: 5000, handedOn: today }));

  await proveAndReverse(site, today);
  const layout = { headings: ['When', 'What', 'In'], columns: { date: 0, narration: 1, credit: 2 } };
  await ok(admin.put('/api/admin/statement-layout', layout));
  await ok(admin.post('/api/admin/year-end/close', { year: thisYear - 3 }));
  return [collector];
}
