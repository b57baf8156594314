import { ok } from '../../../../test/support/client.ts';
import { record } from '../../../../test/support/payments.ts';

export async function acts(act, site) {
  const reason = { reason: 'A reason' };
  for (const verdict of ['approve', 'reject']) {
    const payer = await site.member('paymentUnderReview');
    await act(`POST /api/admin/payments/{id}/${verdict}`, {
      id: payer.paymentId,
      body: reason,
      tells: payer,
    });
  }
  const payer = await site.member('paymentApproved');
  const ofClaim = { id: payer.paymentId, tells: payer };
  const [{ receivedOn: day }] = (await ok(site.admin.get('/api/admin/payments?status=approved'))).rows;
  await act('POST /api/admin/payments/{id}/refund', {
    ...ofClaim,
    body: { ...reason, amountPaise: 100, refundedOn: day },
  });
  const { entries } = await ok(site.admin.get(`/api/admin/payments/${payer.paymentId}`));
  await act('POST /api/admin/payments/{id}/correct-refund', {
    ...ofClaim,
    body: { ...reason, entryId: entries[1].id, amountPaise: 50 },
  });
  await act('POST /api/admin/payments/{id}/cancel', { ...ofClaim, body: reason });
  const cheque = { method: 'cheque', amountPaise: 100, reference: '000123', receivedOn: day };
  const id = await record(site, site.admin, payer, cheque);
  await act('POST /api/admin/payments/{id}/bounce', {
    id,
    tells: payer,
    body: { ...reason, bouncedOn: day },
  });
  await act('PUT /api/admin/receipt-series', { body: { lastSerial: 450 } });
}

/** It starts a process, so its own test checks the log. */
export const exempt = ['POST /api/admin/exports/payments'];
