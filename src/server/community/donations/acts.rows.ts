import { ok } from '../../../../test/support/client.ts';

export async function acts(act, site) {
  await act('PUT /api/admin/funds/{id}', { id: 'library', body: { name: 'Library' } });
  await act('POST /api/admin/donations', {
    body: {
      donorName: 'Asha Kulkarni',
      amountPaise: 100,
      method: 'cash',
      receivedOn: '2025-06-10',
      fundId: 'library',
    },
  });
  const [{ id }] = (await ok(site.admin.get('/api/admin/donations?fund=library'))).items;
  await act('PUT /api/admin/donations/{id}/donor', { id, body: { address: 'Pune' } });
}

/** It starts a process, so its own test checks the log. */
export const exempt = ['POST /api/admin/donor-sheet'];
