import { afterEach, expect, test, vi } from 'vitest';
import { messagesOf, ok, PASSWORD } from '../../../../test/support/client.ts';
import { tokenOf } from '../../../../test/support/mailbox.ts';
import { registration } from '../../../../test/support/people.ts';
import { openSite } from '../../../../test/support/site.ts';

afterEach(() => vi.useRealTimers());

const NEW = 'Mogra#Gajra41';
const reset = (site, link) =>
  site.guest().put('/api/password-resets', { token: tokenOf(link), password: NEW, confirmPassword: NEW });

async function resetLinkOf(site, { email }) {
  await ok(site.guest().post('/api/password-resets', { email }));
  return (await site.mailbox.waitFor(email, /Reset your password/)).link;
}

test('changing the password checks in the specified order, and ends the other sign-ins', async () => {
  const site = await openSite();
  const member = await site.member();
  const otherPhone = site.guest();
  await ok(otherPhone.logIn(member.email));
  const change = (currentPassword, password, confirmPassword) =>
    member.put('/api/account/password', { currentPassword, password, confirmPassword });
  const first = async (...fields) => (await change(...fields)).body.errors[0].message;

  expect(await first('', '', '')).toBe('Current Password is required');
  expect(await first('x', '', '')).toBe('New Password is required');
  expect(await first('x', 'y', '')).toBe('Confirm Password is required');
  expect(await first('x', 'y', 'z')).toBe('Passwords must match');
  expect(await first('x', 'y', 'y')).toMatch(/^Password must be at least 8/);
  expect(await first('x', NEW, NEW)).toBe('Incorrect password. Please try again.');

  await ok(change(PASSWORD, NEW, NEW));
  expect([(await member.get('/api/session')).status, (await otherPhone.get('/api/session')).status]).toEqual([
    200, 401,
  ]);
  expect([
    (await otherPhone.logIn(member.email)).status,
    (await otherPhone.logIn(member.email, NEW)).status,
  ]).toEqual([401, 200]);
});

test('forgot password checks the address, and does not say whether it has an account', async () => {
  const site = await openSite();
  const ask = (email) => site.guest().post('/api/password-resets', { email });
  expect(messagesOf(await ask(''))).toEqual({ email: 'Email is needed.' });
  expect(messagesOf(await ask('asha'))).toEqual({ email: 'Please enter a valid email address.' });
  expect((await ask('nobody@example.org')).status).toBe(204);
});

test('a reset link survives a mail scanner, works once, and ends every sign-in', async () => {
  const site = await openSite();
  const member = await site.member();
  const link = await resetLinkOf(site, member);
  for (const _scan of [1, 2]) expect((await fetch(link)).status).toBe(200);
  await site.mailIsSent();
  expect((await site.admin.get('/api/admin/mails')).text).not.toContain(tokenOf(link));

  expect(
    (await Promise.all([reset(site, link), reset(site, link)])).map(({ status }) => status).sort(),
  ).toEqual([204, 410]);
  expect((await member.get('/api/session')).status).toBe(401);
  await ok(member.logIn(member.email, NEW));
});

test('a reset link lasts an hour, and a confirmation link is no reset link', async () => {
  const site = await openSite();
  const member = await site.member();
  expect((await reset(site, (await site.mailbox.waitFor(member.email, /Welcome/)).link)).status).toBe(410);
  const link = await resetLinkOf(site, member);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 61 * 60_000 });
  expect((await reset(site, link)).body.code).toBe('linkInvalid');
});

test('a confirmed e-mail can be required, but never of admins or without SMTP', async () => {
  const site = await openSite();
  await ok(site.admin.patch('/api/admin/settings', { requireConfirmedEmail: true }));
  const [form, guest] = [registration(), site.guest()];
  const { id, signedIn } = await ok(guest.post('/api/registrations', form));
  expect([signedIn, (await guest.get('/api/session')).status]).toEqual([false, 401]);
  expect((await guest.logIn(form.email)).body.title).toBe('Email not verified');
  await ok(site.guest().logIn('asha'));

  await site.mailIsSent();
  await site.restart({ SMTP_URL: '' });
  await ok(guest.logIn(form.email));
  await site.restart();

  const token = tokenOf((await site.mailbox.waitFor(form.email, /Confirm your email/)).link);
  await ok(guest.put('/api/email-confirmations', { token }));
  await ok(guest.put('/api/email-confirmations', { token }));
  expect(await site.logged('account.emailConfirmed')).toHaveLength(1);
  await ok(guest.logIn(form.email));
  expect((await ok(site.admin.get(`/api/admin/accounts/${id}`))).emailConfirmed).toBe(true);
});

test("an admin's reset link is told to its owner and the other admins, and is not for an admin", async () => {
  const site = await openSite();
  const [member, second] = [await site.member(), await site.anotherAdmin()];
  expect((await site.admin.post(`/api/admin/accounts/${second.id}/reset-link`)).body.code).toBe(
    'resetLinkForAdmin',
  );

  const { link, whatsAppUrl } = await ok(site.admin.post(`/api/admin/accounts/${member.id}/reset-link`));
  expect(new URL(whatsAppUrl).searchParams.get('text')).toContain(link);
  for (const { email } of [member, second]) {
    const { text } = await site.mailbox.waitFor(email, /reset link was made/);
    expect(text).toContain('Asha Admin');
    expect(text).not.toContain(tokenOf(link));
  }
  await ok(reset(site, link));
});

test('a reset link that an admin holds stops working when its account becomes an admin', async () => {
  const site = await openSite();
  const member = await site.member();
  const { link } = await ok(site.admin.post(`/api/admin/accounts/${member.id}/reset-link`));
  await ok(site.admin.post('/api/admin/admins', { login: member.username }));
  expect((await reset(site, link)).status).toBe(410);
});

test('a correction is told to both addresses and the other admins, and ends the old links', async () => {
  const site = await openSite();
  const [member, second] = [await site.member(), await site.anotherAdmin()];
  const correct = (who, changes) => site.admin.patch(`/api/admin/accounts/${who.id}`, changes);
  expect((await correct(second, { name: 'Other' })).body.code).toBe('otherAdminsAccount');
  expect(Object.keys(messagesOf(await correct(member, { username: 'asha', email: second.email })))).toEqual([
    'username',
    'email',
  ]);

  const oldLink = await resetLinkOf(site, member);
  const { told } = await ok(
    correct(member, { name: 'Right Name', email: 'Right@example.org', username: member.username }),
  );
  expect(told).toHaveLength(1);
  for (const email of [member.email, 'right@example.org', second.email]) {
    expect((await site.mailbox.waitFor(email, /details were changed/)).text).toMatch(
      /Asha Admin has changed .*: Name, Email\./,
    );
  }
  expect((await reset(site, oldLink)).status).toBe(410);
  expect((await ok(site.guest().logIn('right@example.org'))).account).toMatchObject({
    name: 'Right Name',
    emailConfirmed: false,
  });
  await ok(correct(site.admin, { phone: '5550004321' }));
});
