import { afterEach, expect, test, vi } from 'vitest';
import { codeFor, turnOnTwoStep } from '../../../../test/support/authenticator.ts';
import { messagesOf, ok, PASSWORD } from '../../../../test/support/client.ts';
import { tokenOf } from '../../../../test/support/mailbox.ts';
import { run } from '../../../../test/support/program.ts';
import { openSite } from '../../../../test/support/site.ts';

afterEach(() => vi.useRealTimers());

const tryCode = async (site, code, password = PASSWORD) =>
  (await site.guest().logIn('asha', password, { code })).body.code ?? 'in';
const resetWith = (site, link) =>
  ok(
    site
      .guest()
      .put('/api/password-resets', { token: tokenOf(link), password: PASSWORD, confirmPassword: PASSWORD }),
  );

test('two-step log-in begins only with the password and a right code, and each code works once', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const site = await openSite();
  expect((await site.admin.post('/api/account/two-step', { password: 'Wrong#Phool27' })).status).toBe(400);
  const { uri } = await ok(site.admin.post('/api/account/two-step', { password: PASSWORD }));
  expect(uri).toMatch(/^otpauth:\/\/totp\/Example%20Samaj:asha\?/);
  expect(Object.keys(messagesOf(await site.admin.put('/api/account/two-step', { code: 'abcdef' })))).toEqual([
    'code',
  ]);
  const earlier = site.guest();
  await ok(earlier.logIn('asha'));

  const { secret, recoveryCodes } = await turnOnTwoStep(site.admin);
  expect(uri).toContain(secret);
  expect((await earlier.get('/api/session')).status).toBe(401);
  expect((await earlier.logIn('asha')).headers.getSetCookie()).toEqual([]);
  expect(await tryCode(site, undefined)).toBe('codeRequired');
  expect(await tryCode(site, codeFor(secret, 1), 'Wrong#Phool27')).toBe('wrongPassword');
  for (const periods of [0, 2]) expect(await tryCode(site, codeFor(secret, periods))).toBe('wrongCode');

  const typed = codeFor(secret, 1).replace(/^.../, '$& ');
  expect((await Promise.all([tryCode(site, typed), tryCode(site, typed)])).sort()).toEqual([
    'in',
    'wrongCode',
  ]);
  expect([
    await tryCode(site, recoveryCodes[3].toUpperCase()),
    await tryCode(site, recoveryCodes[3]),
  ]).toEqual(['in', 'wrongCode']);
  expect((await site.mailbox.waitFor('asha@example.org', /recovery code/)).text).toContain('9 left');

  await ok(site.admin.post('/api/account/two-step/removal', { password: PASSWORD }));
  expect(await tryCode(site, undefined)).toBe('in');
});

test('codes cannot be guessed, a reset keeps two-step log-in, and the command line can remove it', async () => {
  const site = await openSite();
  const { secret } = await turnOnTwoStep(site.admin);
  for (let guess = 0; guess < 10; guess++) expect(await tryCode(site, `guess${guess}`)).toBe('wrongCode');
  expect(await tryCode(site, codeFor(secret, 1))).toBe('tooManyTries');

  const linkFrom = async (...flags) =>
    (await run(['reset-link', 'asha', ...flags], site.env)).output.match(/http\S+/)[0];
  await resetWith(site, await linkFrom());
  expect([await tryCode(site, undefined), await tryCode(site, codeFor(secret, 1))]).toEqual([
    'codeRequired',
    'in',
  ]);
  await resetWith(site, await linkFrom('--remove-two-step'));
  expect(await tryCode(site, undefined)).toBe('in');
});

test('where it is required, an admin without it has only the rights of a member', async () => {
  const site = await openSite();
  const [second, member] = [await site.anotherAdmin(), await site.member()];
  const require = () => site.admin.patch('/api/admin/settings', { requireTwoStepOfAdmins: true });
  expect((await require()).body.errors[0].code).toBe('ownTwoStepFirst');
  await turnOnTwoStep(site.admin);
  await ok(require());

  const reach = async () => (await second.get('/api/admin/accounts')).status;
  expect(await reach()).toBe(403);
  expect((await ok(second.get('/api/session'))).account).toMatchObject({
    isAdmin: false,
    mustSetUpTwoStep: true,
  });
  await ok(member.get('/api/payments'));
  await turnOnTwoStep(second);
  expect(await reach()).toBe(200);
});

test('a member sees their own sign-ins, and ends all but this one', async () => {
  const site = await openSite();
  const member = await site.member();
  const other = site.guest({ 'user-agent': 'Another phone' });
  await ok(other.logIn(member.email));
  expect((await ok(member.get('/api/account/security'))).signIns).toMatchObject([
    { userAgent: 'Another phone', ip: '127.0.0.1', isCurrent: false },
    { isCurrent: true },
  ]);
  await ok(member.delete('/api/account/other-sign-ins'));
  expect(
    await Promise.all([other, member, site.admin].map(async (who) => (await who.get('/api/session')).status)),
  ).toEqual([401, 200, 200]);
});
