export async function acts(act) {
  await act('POST /api/admin/terms', { body: { privacyNotice: 'New', termsOfUse: 'New' } });
}
