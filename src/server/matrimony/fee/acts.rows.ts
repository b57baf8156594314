export async function acts(act, site) {
  const reason = { reason: 'A reason' };
  const excused = await site.member();
  await act('POST /api/admin/payments', {
    body: { ...reason, method: 'waiver', accountId: excused.id },
    tells: excused,
  });
}
