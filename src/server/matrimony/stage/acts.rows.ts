import { addMeet } from '../../../../test/support/meet.ts';

export async function acts(act, site) {
  const id = await addMeet(site);
  await act('POST /api/admin/meets/{id}/stage/moves', { id, body: { after: 0, move: 'next' } });
  await act('POST /api/admin/meets/{id}/projector-links', { id, body: { id: 'hall', name: 'Main hall' } });
  await act('POST /api/admin/meets/{id}/projector-links/withdraw', { id, body: { linkId: 'hall' } });
}
