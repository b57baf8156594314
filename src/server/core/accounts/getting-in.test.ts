import { afterEach, expect, test, vi } from 'vitest';
import { turnOnTwoStep } from '../../../../test/support/authenticator.ts';
import { messagesOf, ok, PASSWORD } from '../../../../test/support/client.ts';
import { registration } from '../../../../test/support/people.ts';
import { openSite } from '../../../../test/support/site.ts';

afterEach(() => vi.useRealTimers());

test('the Email field takes a phone number, and gives other text the specified message', async () => {
  const site = await openSite();
  const member = await site.member('noClaim', {}, { phone: '5550007002' });
  const logIn = (login) => site.guest().logIn(login, PASSWORD, { by: 'email' });
  for (const typed of ['5550007002', '+91 55500-07002', '०५५५०००७००२'])
    expect((await ok(logIn(typed))).account.id).toBe(member.id);
  for (const typed of [member.username, '12345'])
    expect(messagesOf(await logIn(typed))).toEqual({ login: 'Enter a valid email format' });
});

test('a remembered sign-in lasts 30 days from the last visit, and a visit extends no other', async () => {
  const site = await openSite();
  const [remembered, brief] = [site.guest(), site.guest()];
  await ok(remembered.logIn('asha', PASSWORD, { remember: true }));
  await ok(brief.logIn('asha'));
  const start = Date.now();
  function visit(client, hours) {
    vi.useFakeTimers({ toFake: ['Date'], now: start + hours * 3_600_000 });
    vi.setSystemTime(start + hours * 3_600_000);
    return client.get('/api/session');
  }
  expect((await visit(brief, 11)).headers.getSetCookie()).toEqual([]);
  expect((await visit(brief, 13)).status).toBe(401);
  expect((await visit(remembered, 29 * 24)).headers.getSetCookie()[0]).toContain('Max-Age=2592000');
  expect((await visit(remembered, 58 * 24)).status).toBe(200);
  expect((await visit(remembered, 89 * 24)).status).toBe(401);
});

test('a new username is lower-cased, and an address is judged as mail servers judge it', async () => {
  const site = await openSite();
  const register = (changes) => site.guest().post('/api/registrations', registration(changes));
  await ok(register({ username: 'Ramesh7' }));
  expect((await ok(site.guest().logIn('RAMESH7'))).account.username).toBe('ramesh7');
  expect(messagesOf(await register({ username: 'rAmesh7' })).username).toMatch(/already taken/);

  for (const email of ['shah&sons@example.org', 'dev@example.xn--h2brj9c', "d'souza+samaj@a-b.example.org"]) {
    await ok(register({ email }));
    await ok(site.guest().logIn(email, PASSWORD, { by: 'email' }));
  }
  await site.mailbox.waitFor('shah&sons@example.org', /Welcome/);
  const wrong = [
    'dev@example-.org',
    'dev@-example.org',
    'a..b@example.org',
    'a.@example.org',
    'a@example',
    'a@1.2.3.4',
  ];
  for (const email of wrong)
    expect(messagesOf(await register({ email })), email).toEqual({ email: 'Enter a valid email format' });
});

test('Change Password refuses the same password', async () => {
  const { admin } = await openSite();
  const same = { currentPassword: PASSWORD, password: PASSWORD, confirmPassword: PASSWORD };
  expect(messagesOf(await admin.put('/api/account/password', same))).toEqual({
    password: 'This is your current password. Choose a different one.',
  });
});

test('new recovery codes end the old ones, and an admin turns two-step off for a member only', async () => {
  const site = await openSite();
  const [member, second] = [await site.member(), await site.anotherAdmin()];
  const renew = (password) => member.post('/api/account/two-step/recovery-codes', { password });
  const logIn = (code) => site.guest().logIn(member.email, PASSWORD, { code });
  const turnOff = ({ id }) => site.admin.delete(`/api/admin/accounts/${id}/two-step`);
  expect((await renew(PASSWORD)).body.code).toBe('twoStepAlreadyOff');

  const old = await turnOnTwoStep(member);
  expect((await renew('wrong')).status).toBe(400);
  const { recoveryCodes } = await ok(renew(PASSWORD));
  expect([(await logIn(old.recoveryCodes[0])).status, (await logIn(recoveryCodes[0])).status]).toEqual([
    401, 200,
  ]);

  expect((await ok(turnOff(member))).told).toMatchObject([{ name: member.name }]);
  await ok(logIn(undefined));
  for (const { email } of [member, second])
    expect((await site.mailbox.waitFor(email, /log-in (is|was turned) off/)).text).toContain('Asha Admin');
  expect((await turnOff(member)).body.code).toBe('twoStepAlreadyOff');
  await turnOnTwoStep(second);
  expect((await turnOff(second)).body.code).toBe('twoStepOfAdmin');
});

test('a correction from an older version is refused, and the log has both values', async () => {
  const site = await openSite();
  const member = await site.member();
  const path = `/api/admin/accounts/${member.id}`;
  const { version } = await ok(site.admin.get(path));
  for (const _try of [1, 2]) await ok(site.admin.patch(path, { name: 'Newer Name', version }));
  expect((await site.admin.patch(path, { name: 'Older Name', version })).body.code).toBe('editConflict');
  expect((await site.logged('account.fieldCorrected')).map(({ information }) => information)).toEqual([
    `Newer Name's account was corrected: Name, from “${member.name}” to “Newer Name”`,
  ]);
  await ok(site.admin.delete(path));
  expect(await site.logged('account.fieldCorrected')).toEqual([]);
  expect(await site.logged('account.corrected')).toHaveLength(1);
});
