import { ok } from '../../../../test/support/client.ts';
import { statementOf } from '../../../../test/support/tables.ts';

export async function acts(act, site) {
  const { admin } = site;
  const claimant = await site.member('paymentUnderReview');
  const ofClaim = { id: claimant.paymentId, tells: claimant };
  const [{ reference }] = (await ok(admin.get('/api/admin/payments'))).rows;
  const day = '2026-01-05';
  await act('POST /api/admin/statements', { file: statementOf([day, reference, 501]) });
  await act('PUT /api/admin/statement-layout', {
    body: { headings: ['When', 'What', 'In'], columns: { date: 0, narration: 1, credit: 2 } },
  });
  await act('PUT /api/admin/payments/{id}/credit', {
    id: claimant.paymentId,
    body: { date: day, amountPaise: 50_100, narration: 'Deposit', references: [] },
  });
  await act('POST /api/admin/payment-approvals', { ...ofClaim, body: { ids: [claimant.paymentId] } });
  const donor = await site.member();
  const { items } = await ok(admin.get(`/api/admin/payer-search?q=${encodeURIComponent(donor.name)}`));
  const { purpose, subject } = (await ok(admin.get('/api/admin/owed'))).items[0];
  await act('POST /api/admin/credit-bookings', {
    tells: donor,
    body: {
      credit: { date: day, amountPaise: 10_000, narration: 'Transfer', references: [] },
      personId: items[0].id,
      choices: [{ purpose, subject, amountPaise: 10_000 }],
    },
  });
}

/** Looking at a file is no act. */
export const exempt = ['POST /api/admin/statement-headings'];
