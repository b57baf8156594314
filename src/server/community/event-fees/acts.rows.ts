import { addRefundOwed } from '../../../../test/support/event-fees.ts';

export async function acts(act, site) {
  const { member, paymentId: id } = await addRefundOwed(site);
  const body = { reason: 'The food was ordered', amountPaise: 20_000 };
  await act('POST /api/admin/event-refunds/{id}/keep', { id, body, tells: member });
}
