import { ok } from '../../../../test/support/client.ts';
import { addClass } from '../../../../test/support/dues.ts';
import { addHousehold } from '../../../../test/support/households.ts';

export async function acts(act, site) {
  await addClass(site);
  await addClass(site, { name: 'Life', term: 'life' });
  const { people } = await addHousehold(site, [
    { name: 'Usha Damle', account: true, memberClass: 'Annual' },
    { name: 'Vasant Damle', memberClass: 'Life' },
  ]);
  await act('POST /api/admin/arrears/reminders', { tells: people[0].client });
  await ok(site.admin.post('/api/admin/send-next/arrears', { step: { action: 'resume' } }));
  await act('POST /api/admin/send-next/arrears', {
    body: { step: { action: 'opened', personId: people[0].id } },
  });
  for (const kind of ['arrears', 'voters'])
    await act(`POST /api/admin/${kind}/export`, { body: { format: 'csv' } });
  const list = await act('POST /api/admin/voter-lists', { body: {} });
  await act('DELETE /api/admin/voter-lists/{id}', list);
}
