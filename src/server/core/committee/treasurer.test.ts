import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { anyPhoto } from '../../../../test/support/pictures.ts';
import { openSite } from '../../../../test/support/site.ts';

test('a treasurer does not count as the last admin, and a limit holds at once', async () => {
  const site = await openSite();
  const { admin } = site;
  const treasurer = await site.treasurer();
  const limit = ({ id }, paymentsOnly) => admin.patch(`/api/admin/admins/${id}`, { paymentsOnly });
  expect((await limit(admin, true)).status).toBe(409);
  expect((await admin.delete(`/api/admin/admins/${admin.id}`)).status).toBe(409);
  await ok(limit(treasurer, false));
  await ok(limit(admin, true));
  expect((await admin.get('/api/admin/accounts')).body.code).toBe('paymentsOnly');
});

test('a change of the UPI ID or the QR image is told to every admin', async () => {
  const site = await openSite();
  const { admin, mailbox } = site;
  const told = [admin, await site.anotherAdmin(), await site.treasurer()];
  await ok(admin.patch('/api/admin/settings', { upiId: 'samaj@examplebank', mission: 'Together' }));
  await ok(admin.patch('/api/admin/settings', { upiId: 'other@examplebank' }));
  await ok(admin.upload('/api/admin/settings/qr', await anyPhoto(), { method: 'PUT', field: 'image' }));
  await ok(admin.delete('/api/admin/settings/qr'));
  await site.mailIsSent();
  for (const person of told) {
    expect([mailbox.to(person.email, /UPI ID/).length, mailbox.to(person.email, /QR/).length]).toEqual([
      1, 2,
    ]);
    expect((await person.get('/api/notices')).text).toContain('other@examplebank');
  }
});
