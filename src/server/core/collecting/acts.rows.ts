import { ok } from '../../../../test/support/client.ts';
import { dateIn } from '../../../shared/platform/dates.ts';

export async function acts(act, site) {
  await ok(site.admin.patch('/api/admin/settings', { hasDonations: true }));
  const payer = await site.member();
  const [{ id: personId }] = (await ok(site.admin.get(`/api/admin/payer-search?q=${payer.phone.slice(-10)}`)))
    .items;
  const choices = [{ purpose: 'donation', subject: 'general', amountPaise: 10_100 }];
  await act('POST /api/admin/collections', {
    tells: payer,
    body: { requestId: 'one', personId, choices, method: 'cash' },
  });
  const [{ id }] = (await ok(site.admin.get('/api/admin/holdings'))).items;
  await act('POST /api/admin/holdings/{id}/hand-ins', {
    id,
    body: { cashPaise: 10_100, handedOn: dateIn('Asia/Kolkata') },
  });
  const { rows } = await ok(site.admin.get(`/api/admin/holdings/${id}`));
  await act('POST /api/admin/hand-ins/{id}/undo', { id: rows[0].id, body: { reason: 'A reason' } });
}
