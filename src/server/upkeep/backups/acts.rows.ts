export async function acts(act, site) {
  const { admin } = site;
  await act('POST /api/admin/backups', { body: { password: admin.password } });
}
