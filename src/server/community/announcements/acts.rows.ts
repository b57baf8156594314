import { ok } from '../../../../test/support/client.ts';

// It only hides a hint from the committee.
export const exempt = ['DELETE /api/admin/announcements/{id}/death-offer'];

export async function acts(act, site) {
  const body = { title: 'Hall', text: 'It is open again' };
  const { id } = await act('POST /api/admin/announcements', { body });
  await act('PUT /api/admin/announcements/{id}', { id, body: { ...body, isPinned: true } });
  await act('POST /api/admin/announcements/{id}/withdraw', { id });
  await act('DELETE /api/admin/announcements/{id}', { id });

  await ok(site.admin.patch('/api/admin/settings', { hasAnnouncements: true }));
  const member = await site.member();
  const submitted = { ...(await ok(member.post('/api/my-announcements', body))), tells: member };
  await act('POST /api/admin/announcements/{id}/decline', { ...submitted, body: { reason: 'A reason' } });
  await act('POST /api/admin/announcements/{id}/publish', submitted);
}
