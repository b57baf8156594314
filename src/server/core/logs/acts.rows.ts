export async function acts(act) {
  await act('POST /api/admin/logs/clear');
}
