import { expect, test } from 'vitest';
import { ok, PASSWORD } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';

const noticesOf = async (person) =>
  (await ok(person.get('/api/notices'))).items.map(({ text }) => text).join('\n');

test("an admin's own account is deleted only with the password, and every admin hears of the rest", async () => {
  const site = await openSite();
  const { admin } = site;
  const [leaver, removed, demoted] = [
    await site.anotherAdmin(),
    await site.anotherAdmin(),
    await site.anotherAdmin(),
  ];
  const [witness, treasurer] = [await site.anotherAdmin(), await site.treasurer()];

  expect((await leaver.delete(`/api/admin/accounts/${leaver.id}`)).body.code).toBe('ownAccountUnderSettings');
  await ok(leaver.post('/api/account/deletion', { password: PASSWORD }));
  expect((await ok(admin.delete(`/api/admin/accounts/${removed.id}`))).told).toHaveLength(1);
  await ok(admin.delete(`/api/admin/admins/${demoted.id}`));
  await ok(admin.post(`/api/admin/accounts/${demoted.id}/reset-link`));

  for (const person of [admin, witness, treasurer]) {
    const notices = await noticesOf(person);
    expect(notices).toContain(`${leaver.name}, who was an admin, has deleted their own account`);
    expect(notices).toContain(`Asha Admin has removed the account of ${removed.name}`);
    expect(notices).toContain(`Asha Admin has removed ${demoted.name} from the admins`);
    expect(notices).toContain(`Asha Admin has made a link with which ${demoted.name}'s password`);
  }
  expect(await noticesOf(witness)).toContain(`made ${treasurer.name} an admin for payments only`);
  await site.mailbox.waitFor(witness.email, /account was deleted/, 2);
});

test('someone on the roll who has not joined is said to need an invitation', async () => {
  const { admin } = await openSite();
  const entry = { name: 'Ramesh Shah', phone: '5550100001', email: 'ramesh@example.org' };
  await ok(admin.post('/api/admin/enrolments', entry));
  expect((await admin.post('/api/admin/admins', { login: 'Ramesh@example.org' })).body.detail).toBe(
    'Ramesh Shah has not joined yet. Send them an invitation first.',
  );
});

test('removing or limiting someone who was just removed from the admins says so', async () => {
  const site = await openSite();
  const path = `/api/admin/admins/${(await site.anotherAdmin({ name: 'Dev Joshi' })).id}`;
  await ok(site.admin.delete(path));
  for (const answer of [await site.admin.delete(path), await site.admin.patch(path, { paymentsOnly: true })])
    expect(answer.body).toMatchObject({
      status: 409,
      detail: expect.stringContaining('Dev Joshi is not an admin now'),
    });
  expect(await site.logged('admin.removed')).toHaveLength(1);
});
