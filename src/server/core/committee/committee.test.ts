import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';

test('a member is made admin by e-mail or username, and loses it on the next request', async () => {
  const site = await openSite();
  const [one, two, waiting] = [await site.member(), await site.member(), await site.incoming()];
  const add = (login) => site.admin.post('/api/admin/admins', { login });
  expect((await add('no@example.org')).body.detail).toBe('User with email no@example.org does not exist.');
  expect((await add('nobody')).body.detail).toBe('User with username nobody does not exist.');
  expect((await add(waiting.username)).body.code).toBe('onlyMembersAdmin');
  await ok(add(one.email.toUpperCase()));
  await ok(add(two.username));
  expect((await add(two.username)).body.code).toBe('alreadyAdmin');
  expect((await ok(one.get('/api/admin/admins'))).rows.map(({ name, addedBy }) => [name, addedBy])).toEqual([
    ['Asha Admin', null],
    [one.name, 'Asha Admin'],
    [two.name, 'Asha Admin'],
  ]);

  await ok(two.delete(`/api/admin/admins/${one.id}`));
  expect((await one.get('/api/admin/admins')).body.title).toBe('Insufficient Permission');
  expect((await site.mailbox.waitFor(one.email, /no longer an admin/)).text).toContain(two.name);
});

test('the last admin cannot be demoted, removed or deleted', async () => {
  const { admin } = await openSite();
  for (const response of [
    await admin.delete(`/api/admin/admins/${admin.id}`),
    await admin.delete(`/api/admin/accounts/${admin.id}`),
    await admin.post('/api/account/deletion', { password: admin.password }),
  ]) {
    expect(response.body.code).toBe('lastAdmin');
  }
});
