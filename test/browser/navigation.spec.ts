import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { delayAnswer, goOnline } from './bad-connection.ts';
import { button, heading, link, test } from './fixtures.ts';
import { press } from './keyboard.ts';
import { settle } from './screens.ts';

const navigation = (page, name) => page.getByRole('navigation', { name, exact: true });
const bottomOf = (part) => part.evaluate((it) => Math.round(it.getBoundingClientRect().bottom));
const topOf = (part) => part.evaluate((it) => Math.ceil(it.getBoundingClientRect().top));

test('the bottom bar and the tabs lead on, count what waits, and leave the page its room', async ({
  demo,
  sharedPhoneOf,
}) => {
  const parent = await demo.as('parent');
  const children = (await ok(parent.get('/api/session'))).profiles.filter(
    ({ stage }) => stage === 'approved',
  );
  const news = await Promise.all(children.map(({ id }) => ok(parent.get(`/api/profile-news?as=${id}`))));
  const [{ waitingCount: received }, { waitingCount: forOther, waiting }] = news;
  const page = await sharedPhoneOf(parent);
  const [bar, tabs] = [navigation(page, 'Places'), navigation(page, 'Matrimony screens')];
  await page.goto('/');
  await press(link(bar, `Matrimony (${received + forOther} waiting)`));
  await expect(link(tabs, 'Profiles')).toHaveAttribute('aria-current', 'page');
  await expect(bar.locator('[aria-current]')).toContainText('Matrimony');
  // The cookie banner has not been accepted.
  expect(await bottomOf(tabs)).toBeLessThanOrEqual(130);
  expect(await bottomOf(bar)).toBe(740);
  expect(await topOf(bar)).toBeGreaterThanOrEqual(676);

  await press(link(tabs, 'My profile'));
  await expect(heading(page, 'Manage My Profile')).toBeAttached();
  await press(page.locator('main a[href^="/matrimony/preferences"]'));
  await expect(link(tabs, 'My profile')).toHaveAttribute('aria-current', 'true');
  await press(link(tabs, `Interests (${received} waiting)`));
  await expect(heading(page, 'Interests')).toBeAttached();
  await settle(page);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const cookies = page.getByRole('complementary', { name: 'Cookies' });
  expect(await bottomOf(page.getByRole('contentinfo'))).toBeLessThanOrEqual(await topOf(cookies));
  await press(button(cookies, 'Accept'));

  // Home leads to whoever waits, acting for the child whom they asked for.
  await press(link(bar, 'Home'));
  const asked = page.getByRole('listitem').filter({ hasText: `For ${children[1].name}` });
  await press(link(asked, waiting[0].name));
  await expect(page).toHaveURL(`/matrimony/view/profile?id=${waiting[0].id}&as=${children[1].id}`);
  await expect(button(page, `Looking for ${children[1].name} (${received} waiting)`)).toBeVisible();

  // As when a keyboard opens.
  await page.setViewportSize({ width: 360, height: 400 });
  await page.evaluate(() => scrollTo(0, 0));
  await expect(bar).not.toBeInViewport();
});

test('a guest has no bottom bar, and does not load it', async ({ demo, phoneOf }) => {
  const page = await phoneOf(await demo.as('guest'));
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('/login');
  await settle(page);
  await expect(navigation(page, 'Places')).toHaveCount(0);
  expect(asked.filter((url) => /bottom-bar|admin-frame/.test(url))).toEqual([]);
});

test("the admin navigation has the viewer's screens and their counts, and is a sidebar at a desk", async ({
  site,
  phoneOf,
}) => {
  const page = await phoneOf(await site.withRoles(['secretary', 'treasurer']));
  const screens = navigation(page, 'Admin screens');
  await page.goto('/admin/manage/payments');
  await expect(link(screens, 'Payments')).toHaveAttribute('aria-current', 'page');
  await expect(screens.getByRole('link', { name: /^(Info|Admin|Matrimony)/ })).toHaveCount(0);
  expect((await screens.boundingBox()).height).toBeLessThanOrEqual(52);

  // A part that is switched off is left out, unless one is on its screens.
  await expect(link(screens, 'Dues')).toHaveCount(0);
  await page.goto('/admin/manage/dues/voters');
  await expect(link(screens, 'Dues')).toHaveAttribute('aria-current', 'true');
  const late = delayAnswer(page, 'GET', '**/api/admin/waiting');
  await page.goto('/admin/manage/events/edit');
  await expect(link(screens, 'Events')).toHaveAttribute('aria-current', 'true');

  // The first count is still on its way when the page hears that it is out of date.
  const arrive = await late;
  await site.incoming();
  await Promise.all([page.waitForResponse('**/api/session'), goOnline(page)]);
  await arrive();
  await expect(link(navigation(page, 'Places'), 'Admin (1 waiting)')).toBeVisible();
  await press(link(screens, 'User (1 waiting)'));
  await expect(page).toHaveURL(/\/admin\/manage\/user$/);

  await page.setViewportSize({ width: 1280, height: 800 });
  await settle(page);
  const [side, title] = [await screens.boundingBox(), await page.locator('h1').boundingBox()];
  expect(side.x + side.width).toBeLessThan(title.x);
  await expect(navigation(page, 'Places')).toBeHidden();
  await expect(link(navigation(page, 'Main'), 'Admin (1 waiting)')).toBeVisible();
});

test('with every part on, the header keeps to one line, and More leads to Notices', async ({
  demo,
  sharedPhoneOf,
}) => {
  const page = await sharedPhoneOf(await demo.as('admin'));
  const main = navigation(page, 'Main');
  await page.setViewportSize({ width: 1024, height: 800 });
  await page.goto('/');
  await press(button(main, 'More'));
  await press(link(main, 'Notices'));
  await expect(page).toHaveURL('/notices');
  expect(await bottomOf(main)).toBeLessThanOrEqual(72);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(1024);
});
