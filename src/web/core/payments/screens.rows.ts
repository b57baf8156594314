import { ok } from '../../../../test/support/client.ts';

async function pageOfPayment(client) {
  const { rows } = await ok(client.get('/api/admin/payments?purpose=all&status=approved'));
  return `/admin/view/payment?id=${rows[0].id}`;
}

export const rows = {
  '/admin/view/payment': [{ name: 'payment-page', who: 'treasurer', address: pageOfPayment }],
  '/admin/manage/payments': [{ name: 'payments', who: 'admin' }],
};
