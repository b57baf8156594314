import { afterEach, expect, test, vi } from 'vitest';
import { hashAtFullCost } from '../../../../test/support/cheap-argon2.ts';
import { messagesOf, ok, PASSWORD } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';

afterEach(() => vi.useRealTimers());

test('each failure of log-in has its message', async () => {
  const site = await openSite();
  const guest = site.guest();
  expect(messagesOf(await guest.logIn('', ''))).toEqual({
    login: 'Email is required',
    password: 'Password is required',
  });
  expect(messagesOf(await guest.logIn('asha', PASSWORD, { by: 'email' }))).toEqual({
    login: 'Enter a valid email format',
  });
  expect((await guest.logIn('nobody@example.org')).body.detail).toBe('User not found. Please register now.');
  expect((await guest.logIn('asha@example.org', 'Wrong#Phool27')).body.detail).toBe(
    'Incorrect password. Please try again.',
  );
  expect((await guest.get('/api/session')).body.detail).toBe('No user is currently signed in.');
});

test('an e-mail in any case is one account, for log-in and for reset', async () => {
  const site = await openSite();
  await site.incoming({ email: 'Name@Example.org' });
  for (const login of ['name@example.org', ' NAME@example.org '])
    expect((await ok(site.guest().logIn(login))).account.email).toBe('name@example.org');
  await ok(site.guest().post('/api/password-resets', { email: 'name@EXAMPLE.org' }));
  await site.mailbox.waitFor('name@example.org', /Reset/);
});

test('a phone logs in unless a family shares it, and a username wins over a phone', async () => {
  const site = await openSite();
  const first = await site.incoming({ phone: '5551234567' });
  const loggedInAs = async (login) => (await ok(site.guest().logIn(login))).account.id;
  expect(await loggedInAs('0 55512-34567')).toBe(first.id);

  await site.incoming({ phone: '5551234567' });
  expect((await site.guest().logIn('5551234567')).body.code).toBe('phoneShared');
  expect(await loggedInAs(first.username.toUpperCase())).toBe(first.id);
  const { id } = await site.incoming({ username: '5551234567' });
  expect(await loggedInAs('5551234567')).toBe(id);
});

test('a sign-in lasts 12 hours, or 30 days when remembered', async () => {
  const site = await openSite();
  const [brief, remembered] = [site.guest(), site.guest()];
  const cookieOf = (response) => response.headers.getSetCookie()[0];
  expect(cookieOf(await brief.logIn('asha'))).toMatch(
    /^aangan_session=\w{48}; Path=\/; HttpOnly; SameSite=Lax$/,
  );
  expect(cookieOf(await remembered.logIn('asha', PASSWORD, { remember: true }))).toContain('Max-Age=2592000');

  const start = Date.now();
  async function after(hours) {
    vi.useFakeTimers({ toFake: ['Date'], now: start + hours * 3_600_000 });
    return [(await brief.get('/api/session')).status, (await remembered.get('/api/session')).status];
  }
  expect(await after(11.9)).toEqual([200, 200]);
  expect(await after(12.1)).toEqual([401, 200]);
  expect(await after(29.9 * 24)).toEqual([401, 200]);
  expect(await after(60 * 24)).toEqual([401, 401]);
});

test('logging out, or in again, ends the sign-in on the server', async () => {
  const site = await openSite();
  for (const end of [() => site.admin.logIn('asha'), () => site.admin.delete('/api/session')]) {
    const copy = site.guest({ cookie: site.admin.cookie });
    await ok(copy.get('/api/session'));
    await end();
    expect((await copy.get('/api/session')).status).toBe(401);
  }
});

test('under https the cookie is bound to the host, and neither secret is stored', async () => {
  hashAtFullCost();
  const site = await openSite({ env: { PUBLIC_URL: 'https://samaj.example.org' } });
  const response = await site.admin.logIn('asha');
  expect(response.headers.getSetCookie()[0]).toMatch(/^__Host-aangan_session=.*; Secure/);
  expect(response.headers.get('strict-transport-security')).toContain('max-age');
  const stored = JSON.stringify(
    await site.services.db
      .selectFrom('sessions')
      .innerJoin('accounts', 'accounts.id', 'accountId')
      .selectAll()
      .execute(),
  );
  expect(stored).toContain('$argon2id$v=19$m=19456,t=2');
  expect(stored).not.toContain(site.admin.cookies.get('__Host-aangan_session'));
  expect(stored).not.toContain(PASSWORD);
  expect(response.text).not.toContain('argon2');
});

test("behind a proxy, one person's failures stop nobody else, and not the owner", async () => {
  const site = await openSite({ env: { TRUST_PROXY: 'true' } });
  const neighbour = await site.incoming();
  const from = (address) => site.guest({ 'x-forwarded-for': address });
  const guesses = await Promise.all(
    Array.from({ length: 14 }, () => from('192.0.2.7').logIn('asha', 'Wrong#Phool27')),
  );
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);

  // What a visitor writes into the header stands before the proxy's own entry, and does not count.
  const blocked = await from('198.51.100.1, 192.0.2.7').logIn('asha');
  expect([blocked.status, blocked.body.detail, blocked.headers.get('retry-after')]).toEqual([
    429,
    'Too many tries. Please wait 15 minutes.',
    '900',
  ]);
  await ok(from('192.0.2.7').logIn(neighbour.email));
  await ok(from('192.0.2.8').logIn('asha'));
  site.admin.headers = { 'x-forwarded-for': '192.0.2.7' };
  await ok(site.admin.logIn('asha'));
});

test('a hall of 300 on one address can all make a mistake, and the next person gets in', async () => {
  const site = await openSite();
  for (let person = 0; person < 300; person++)
    expect((await site.guest().logIn(`typo${person}@example.org`)).status).toBe(401);
  for (let times = 0; times < 12; times++) await ok(site.guest().logIn('asha'));
});

test('a burst of right passwords leaves no count behind', async () => {
  const site = await openSite();
  await Promise.all(Array.from({ length: 30 }, () => site.guest().logIn('asha')));
  expect((await site.guest().logIn('asha')).status).toBe(200);
});
