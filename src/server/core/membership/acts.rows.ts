export async function acts(act, site) {
  const [first, second] = [await site.incoming(), await site.incoming()];
  await act('POST /api/admin/accounts/{id}/approve', { id: first.id, tells: first });
  await act('POST /api/admin/approvals', { body: { ids: [second.id] }, tells: second });
}
