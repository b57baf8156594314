import { ok } from '../../../../test/support/client.ts';

export async function acts(act, site) {
  const owner = await site.bride();
  await ok(
    owner.put(`/api/profiles/${owner.profileId}/print-consent`, {
      details: true,
      photo: false,
      contacts: false,
    }),
  );
  await act('DELETE /api/admin/booklets/{id}', await act('POST /api/admin/booklets', { body: {} }));
}
