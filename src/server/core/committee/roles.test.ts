import { expect, test } from 'vitest';
import { turnOnTwoStep } from '../../../../test/support/authenticator.ts';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';
import { importRoll } from '../../../../test/support/tables.ts';
import { until } from '../../../../test/support/wait.ts';

const accountOf = async (person) => (await ok(person.get('/api/session'))).account;
const noticesOf = async (person) => (await ok(person.get('/api/notices'))).items.map(({ text }) => text);
const setRoles = (admin, { id }, roles) => admin.patch(`/api/admin/admins/${id}`, { roles });

test('roles are given, changed and told, and the older fields keep their meaning', async () => {
  const site = await openSite();
  const { admin } = site;
  const person = await site.withRoles(['secretary'], { name: 'Dev Joshi' });
  async function standing() {
    const { roles, isAdmin, isTreasurer } = await accountOf(person);
    const row = (await ok(admin.get('/api/admin/admins'))).rows.find(({ id }) => id === person.id);
    const { account } = JSON.parse((await person.post('/api/account/data')).text);
    expect([row.roles, account.roles]).toEqual([roles, roles]);
    const refusal = (await person.get('/api/admin/settings')).body.code;
    return [roles.sort(), isAdmin, isTreasurer, row.paymentsOnly, account.role, refusal];
  }
  expect(await standing()).toEqual([['secretary'], false, false, false, 'member', 'outsideYourRoles']);
  expect(await noticesOf(person)).toContain(
    'Asha Admin has given you these roles in Example Samaj: Secretary.',
  );
  await ok(setRoles(admin, person, ['treasurer', 'secretary', 'treasurer']));
  expect(await standing()).toEqual([
    ['secretary', 'treasurer'],
    false,
    true,
    false,
    'treasurer',
    'outsideYourRoles',
  ]);
  await ok(setRoles(admin, person, ['treasurer']));
  expect(await standing()).toEqual([['treasurer'], false, true, true, 'treasurer', 'paymentsOnly']);
  expect((await noticesOf(person)).join()).not.toContain('Secretary');
  await ok(setRoles(admin, person, ['secretary', 'admin']));
  expect(await standing()).toEqual([['admin'], true, false, false, 'admin', undefined]);
  expect((await site.logged('admin.rolesGiven')).map(({ information }) => information)).toEqual([
    'Dev Joshi was given these roles: Secretary, Treasurer',
    'Dev Joshi was given these roles: Secretary',
  ]);
  for (const roles of [[], ['president'], undefined])
    expect((await setRoles(admin, person, roles)).body.errors[0].field).toMatch(/^roles/);
});

test('a stored role that nothing declares gives no rights, and can be taken away', async () => {
  const site = await openSite();
  const person = await site.withRoles(['secretary']);
  await site.services.write(({ db }) =>
    db.updateTable('accounts').set({ roles: 'president' }).where('id', '=', person.id).execute(),
  );
  expect(await accountOf(person)).toMatchObject({ roles: [], permissions: [], isAdmin: false });
  expect((await person.get('/api/admin/logs')).body.code).toBe('notAdmin');
  await ok(site.admin.delete(`/api/admin/admins/${person.id}`));
});

test('of two admins who give each other a lesser role at once, one stays an admin', async () => {
  const site = await openSite();
  const [one, other] = [site.admin, await site.anotherAdmin()];
  await Promise.all([setRoles(one, other, ['secretary']), setRoles(other, one, ['secretary'])]);
  const roles = [(await accountOf(one)).roles, (await accountOf(other)).roles];
  expect(roles.flat().sort()).toEqual(['admin', 'secretary']);
});

test("a secretary looks after members' accounts, but none of the committee's", async () => {
  const site = await openSite({ env: { SMTP_URL: '' } });
  const [secretary, member] = [await site.withRoles(['secretary']), await site.member()];
  const others = [site.admin, await site.treasurer(), await site.withRoles(['secretary'])];
  async function tryAllOn(person) {
    const path = `/api/admin/accounts/${person.id}`;
    await turnOnTwoStep(person);
    await ok(site.guest().post('/api/password-resets', { email: person.email }));
    await until(async () => (await secretary.get('/api/admin/reset-requests')).text.includes(person.id));
    const answers = [
      await secretary.delete(`/api/admin/reset-requests/${person.id}`),
      await secretary.patch(path, { email: 'taken@example.org' }),
      await secretary.post(`${path}/reset-link`),
      await secretary.delete(`${path}/two-step`),
      await secretary.post(`${path}/invitation`),
      await secretary.delete(path),
    ];
    return answers.map(({ status }) => status);
  }
  for (const person of others) expect(await tryAllOn(person)).toEqual([403, 403, 403, 403, 409, 403]);
  expect(await tryAllOn(member)).toEqual([204, 200, 200, 200, 409, 200]);
});

test("a secretary's import, or undoing of one, leaves the committee's accounts as they are", async () => {
  const site = await openSite();
  const [secretary, treasurer, member] = [
    await site.withRoles(['secretary']),
    await site.treasurer(),
    await site.member(),
  ];
  const rollOf = (day) =>
    [
      'Name,Mobile,Email,Joining date',
      ...[treasurer, member].map(({ name, phone, email }) => [name, phone, email, day]),
    ].join('\n');
  const joinedOn = async ({ id }) =>
    (await site.services.db.selectFrom('accounts').select('joinedOn').where('id', '=', id).executeTakeFirst())
      .joinedOn;

  await importRoll(site.admin, rollOf('15/04/2001'));
  const [byAdmin] = (await ok(secretary.get('/api/admin/roll'))).imports;
  await ok(secretary.post(`/api/admin/imports/${byAdmin.id}/undo`));
  await importRoll(secretary, rollOf('16/05/2002'));
  expect([await joinedOn(treasurer), await joinedOn(member)]).toEqual(['2001-04-15', '2002-05-16']);
});

test('required two-step log-in covers every role', async () => {
  const site = await openSite();
  const secretary = await site.withRoles(['secretary']);
  await turnOnTwoStep(site.admin);
  await ok(site.admin.patch('/api/admin/settings', { requireTwoStepOfAdmins: true }));
  expect(await accountOf(secretary)).toMatchObject({ mustSetUpTwoStep: true, permissions: [] });
  expect((await secretary.get('/api/admin/accounts')).body.code).toBe('twoStepNeeded');
  await turnOnTwoStep(secretary);
  await ok(secretary.get('/api/admin/accounts'));
});

test('with a role go its live updates, its notices and its waiting mail', async () => {
  const site = await openSite();
  const { admin, mailbox } = site;
  const [person, member] = [await site.withRoles(['secretary', 'treasurer']), await site.member()];
  await ok(admin.post(`/api/admin/accounts/${member.id}/reset-link`));
  expect((await noticesOf(person)).join()).toContain(member.name);
  await site.mailIsSent();
  mailbox.refused.add(person.email);
  await site.incoming();
  await site.mailIsSent();
  const failed = async () =>
    (await ok(admin.get('/api/admin/mails?status=failed'))).rows.map(({ subject }) => subject);
  expect(await failed()).toEqual([expect.stringContaining('waiting for approval')]);

  const stream = await person.listen();
  await ok(setRoles(admin, person, ['treasurer']));
  await ok(admin.patch('/api/admin/settings', { mission: 'Before' }));
  await expect.poll(stream.topics).toContain('association');
  stream.text = '';
  await site.incoming();
  await ok(admin.patch('/api/admin/settings', { mission: 'After' }));
  await expect.poll(stream.topics).toEqual(['association']);
  stream.close();
  expect((await noticesOf(person)).join()).not.toContain(member.name);
  expect((await failed()).join()).not.toContain('waiting for approval');
});
