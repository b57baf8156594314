export async function acts(act, site) {
  const first = await site.member();
  await act('DELETE /api/admin/accounts/{id}', { id: first.id, tells: first });
}
