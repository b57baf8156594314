import { expect, test } from 'vitest';
import { ok, PASSWORD } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';

test('an incoming registrant takes their data and leaves, and only a removed browser is told why', async () => {
  const site = await openSite();
  const [leaver, refused, removed] = [await site.incoming(), await site.incoming(), await site.member()];
  expect((await ok(leaver.post('/api/account/data'))).account.email).toBe(leaver.email);
  expect((await leaver.post('/api/account/deletion', { password: 'wrong' })).status).toBe(400);
  await ok(leaver.post('/api/account/deletion', { password: PASSWORD }));
  expect((await site.admin.get(`/api/admin/accounts/${leaver.id}`)).status).toBe(404);

  for (const { id } of [refused, removed]) await ok(site.admin.delete(`/api/admin/accounts/${id}`));
  const reasons = [];
  for (const client of [refused, removed, site.admin, site.guest()])
    reasons.push((await ok(client.get('/api/session/removal'))).reason);
  expect(reasons).toEqual(['refused', 'removed', null, null]);
});
