export async function acts(act, site) {
  const reason = { reason: 'A reason' };
  const [returned, owner] = [await site.member('submitted'), await site.member('submitted')];
  await act('POST /api/admin/profiles/{id}/return', {
    id: returned.profileId,
    body: reason,
    tells: returned,
  });
  const ofOwner = { id: owner.profileId, body: { ...reason, newFee: true }, tells: owner };
  for (const action of ['approve', 'suspend', 'unsuspend'])
    await act(`POST /api/admin/profiles/{id}/${action}`, ofOwner);
  await act('PUT /api/admin/profiles/{id}/checks', {
    ...ofOwner,
    body: { phoneChecked: true, idSeen: false },
  });
  await act('DELETE /api/admin/profiles/{id}', ofOwner);
  await act('POST /api/admin/profiles/{id}/restart', ofOwner);
}

/** It starts a process, so its own test checks the log. */
export const exempt = ['POST /api/admin/exports/profiles'];
