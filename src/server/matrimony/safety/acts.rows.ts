import { ok } from '../../../../test/support/client.ts';

export async function acts(act, site) {
  const { admin } = site;
  const reason = { reason: 'A reason' };
  const owner = await site.bride();
  const reporter = await site.groom();
  const { number } = await ok(owner.get(`/api/profiles/${owner.profileId}`));
  for (const [action, tells] of Object.entries({ close: reporter, suspend: owner })) {
    await ok(reporter.post('/api/reports', { number, reason: 'fake' }));
    const [{ id }] = (await ok(admin.get('/api/admin/reports'))).rows;
    await act(`POST /api/admin/reports/{id}/${action}`, { id, body: reason, tells });
  }
}
