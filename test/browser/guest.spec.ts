import { expect } from '@playwright/test';
import { ok, PASSWORD } from '../support/client.ts';
import { delayAnswer, goOnline } from './bad-connection.ts';
import { button, heading, link, see, test } from './fixtures.ts';
import { fill, fromMenu, logIn, press, tick } from './keyboard.ts';

test('the public pages, the theme and the cookie banner', async ({ site, phoneOf }) => {
  const page = await phoneOf(site.guest(), { colorScheme: 'dark' });
  await page.goto('/about');
  await expect(page).toHaveTitle('About | Aangan');
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(6);
  await expect(page.getByRole('contentinfo')).toContainText(`© ${new Date().getFullYear()} Example Samaj`);

  await press(link(page, 'Help'));
  await expect(heading(page, 'Help')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(page.locator('details')).toHaveCount(5);
  await press(page.locator('summary', { hasText: 'How do I delete my account?' }));
  for (const text of ['Open Settings, press Delete Account', 'committee@example.org', '+91 55500 09999'])
    await see(page, text);
  await press(link(page, 'Privacy'));
  await see(page, 'Grievance contact');

  await expect(button(page, 'Switch to the dark theme').locator('.lucide-moon')).toBeVisible();
  await press(button(page, 'Switch to the dark theme'));
  await press(button(page, 'Accept'));
  await page.goto('/no/such/page');
  await expect(heading(page, 'Page Not Found')).toBeVisible();
  await expect(button(page, 'Switch to the light theme').locator('.lucide-sun')).toBeVisible();
  await expect(button(page, 'Accept')).toHaveCount(0);

  await fromMenu(page, 'Log In');
  await logIn(page, 'asha@example.org');
  await see(page, 'Namaste, Asha Admin');
  await page.evaluate(() => localStorage.setItem('form:example', 'typed'));
  await fromMenu(page, 'LogOut');
  await expect(heading(page, 'Log In')).toBeVisible();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    theme: 'dark',
    cookieConsent: 'accepted',
  });
  await press(button(page.getByRole('main'), 'मराठी'));
  await expect(page.locator('html')).toHaveAttribute('lang', 'mr');
});

test('each role has its navigation and its routes', async ({ site, phoneOf }) => {
  const cases = [
    [
      site.guest(),
      ['Log In', 'Register'],
      { '/settings': 'Log In', '/matrimony': 'Log In', '/admin/overview': 'Log In' },
    ],
    [await site.incoming(), ['Home', 'LogOut'], { '/settings': 'Incoming', '/login': 'Incoming' }],
    [
      await site.member(),
      ['Home', 'Settings', 'LogOut'],
      {
        '/matrimony': 'Welcome',
        '/admin/manage/user': 'Welcome',
        '/register': 'Welcome',
        '/nowhere': 'Page Not Found',
      },
    ],
    [
      await site.groom(),
      ['Home', 'Matrimony', 'Settings', 'LogOut'],
      { '/forgot-password': 'Welcome', '/matrimony': 'Matrimony' },
    ],
    [site.admin, ['Home', 'Admin', 'Settings', 'LogOut'], { '/matrimony/view/shortlist': 'Welcome' }],
  ];
  // Only the entries named above are compared, so that a new feature's entry needs no change here.
  const named = new RegExp(`^(${cases.flatMap(([, navigation]) => navigation).join('|')})\\d*$`);
  for (const [person, navigation, routes] of cases) {
    const page = await phoneOf(person, { viewport: { width: 1280, height: 800 } });
    for (const [path, title] of Object.entries(routes)) {
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 }), path).toContainText(title);
    }
    const entries = page.getByRole('navigation', { name: 'Main' }).locator('a, button');
    await expect(entries.filter({ hasText: named })).toHaveText(
      navigation.map((name) => new RegExp(`^${name}\\d*$`)),
    );
    await page.close();
  }
});

test('log-in shows its errors, and returns to the remembered page if that is local', async ({
  site,
  phoneOf,
}) => {
  const page = await phoneOf(site.guest());
  await page.goto('/admin/manage/user?status=member');
  await press(button(page, 'LOG IN'));
  await expect(page.locator(':focus')).toContainText(/Email is required.*Password is required/);
  await press(button(page, 'Email is required'));
  await expect(page.getByLabel('Email')).toBeFocused();
  await logIn(page, 'asha@example.org', 'Wrong#Phool27');
  await see(page, 'Incorrect password. Please try again.');

  await press(button(page, 'Use a username instead'));
  await fill(page, { 'Phone or username': 'asha', Password: PASSWORD });
  await tick(page.getByLabel('Remember me'));
  await press(button(page, 'LOG IN'));
  await expect(page).toHaveURL('/admin/manage/user?status=member');
  expect(
    (await page.context().cookies()).find(({ name }) => name === 'aangan_session').expires,
  ).toBeGreaterThan(Date.now() / 1000 + 29 * 86_400);

  // An answer from before the log-out, arriving after it, neither signs in again nor empties the form.
  const late = delayAnswer(page, 'GET', '**/api/session');
  await goOnline(page);
  const arrive = await late;
  await fromMenu(page, 'LogOut');
  await expect(heading(page, 'Log In')).toBeVisible();
  await fill(page, { Email: 'asha@example.org' });
  await arrive();
  await page.evaluate(() => sessionStorage.setItem('rememberedPage', '//127.0.0.1:1/'));
  await fill(page, { Password: PASSWORD });
  await expect(page.getByLabel('Email')).toHaveValue('asha@example.org');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/');
});

test('confirming an e-mail, and forgot password through to a new one', async ({ site, phoneOf }) => {
  const member = await site.member();
  await ok(site.admin.patch('/api/admin/settings', { requireConfirmedEmail: true }));
  const page = await phoneOf(site.guest());
  await page.goto('/login');
  await logIn(page, member.email);
  await see(page, 'Email not verified');
  await page.goto((await site.mailbox.waitFor(member.email, /Welcome/)).link);
  await page.reload();
  await press(button(page, 'Confirm my email'));
  await press(link(page, 'Continue'));

  await press(link(page, 'Forgot password?'));
  await expect(heading(page, 'Forgot Password')).toBeVisible();
  await fill(page, { Email: member.email });
  await press(button(page, 'Reset Password'));
  await see(page, 'Password Reset Email Sent');
  await expect(heading(page, 'Email sent!')).toBeVisible();
  await page.goto((await site.mailbox.waitFor(member.email, /Reset your password/)).link);
  await page.reload();
  await fill(page, { 'New Password': 'Mogra#Gajra41', 'Confirm Password': 'Mogra#Gajra41' });
  await press(button(page, 'Update Password'));
  await logIn(page, member.email, 'Mogra#Gajra41');
  await see(page, 'Your password was changed');
});

test('without SMTP no screen promises a mail', async ({ site, phoneOf }) => {
  const waiting = await site.incoming();
  await site.stop();
  await site.start({ SMTP_URL: '' });
  const [guest, incoming] = [await phoneOf(site.guest()), await phoneOf(waiting)];
  await guest.goto('/forgot-password');
  await fill(guest, { Email: waiting.email });
  await button(guest, 'Reset Password').tap();
  await see(guest, /committee.*WhatsApp/);
  await expect(guest.getByRole('main')).not.toContainText(/inbox|spam/i);
  await incoming.goto('/');
  await expect(heading(incoming, 'Incoming')).toBeVisible();
  await expect(incoming.getByRole('main')).not.toContainText(/mail/i);
});

test('a tab from before an upgrade reloads once, and then shows the error page', async ({
  site,
  phoneOf,
}) => {
  const page = await phoneOf(site.guest());
  await page.goto('/login');
  let loads = 0;
  page.on('load', () => loads++);
  await page.route('**/assets/help-page-*', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await link(page, 'Help').tap();
  await expect(heading(page, 'Help')).toBeVisible();
  await expect.poll(() => loads).toBe(1);

  await page.evaluate(() => sessionStorage.clear());
  await page.route('**/assets/about-page-*', (route) => route.fulfill({ status: 404 }));
  await link(page, 'About').tap();
  await expect(heading(page, 'Unexpected Application Error!')).toBeVisible();
  await expect.poll(() => loads).toBe(2);
});

test('a spinner shows while the session loads', async ({ site, phoneOf }) => {
  const page = await phoneOf(site.admin);
  const held = new Promise((resolve) => page.route('**/api/session', resolve, { times: 1 }));
  await page.goto('/');
  await see(page, 'Loading…');
  await (await held).continue();
  await expect(heading(page, 'Welcome to Example Samaj')).toBeVisible();
});
