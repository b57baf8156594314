export async function acts(act, site) {
  const first = await site.member();
  await act('POST /api/admin/admins', { body: { login: first.email }, tells: first });
  await act('PATCH /api/admin/admins/{id}', { id: first.id, body: { paymentsOnly: true }, tells: first });
  await act('DELETE /api/admin/admins/{id}', { id: first.id, tells: first });
}
