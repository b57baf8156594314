import { ok } from '../../../../test/support/client.ts';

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
  await act('POST /api/admin/payments/{id}/cancel', { ...ofClaim, body: reason });
}

/** It starts a process, so its own test checks the log. */
export const exempt = ['POST /api/admin/exports/payments'];
