import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { button, heading, link, rowOf, see, test } from './fixtures.ts';
import { confirm, pick, press } from './keyboard.ts';
import { openMore } from './more.ts';

const heightOf = (page) => page.evaluate(() => document.documentElement.scrollHeight);

test('50 rows of the user table are compact, and sort by a header or by the list on a phone', async ({
  demo,
  phoneOf,
}) => {
  const admin = await demo.as('admin');
  // Other tests may have added to the demo.
  const { pages } = await ok(admin.get('/api/admin/accounts'));
  const page = await phoneOf(admin, { viewport: { width: 360, height: 740 } });
  await page.goto('/admin/manage/user');
  const names = page.locator('tbody a[href^="/admin/view/member"]');
  await expect(names).toHaveCount(50);
  expect(await heightOf(page)).toBeLessThanOrEqual(6000);
  await pick(page.getByLabel('Sort by'), 'Name: A to Z');
  await expect(page).toHaveURL('/admin/manage/user?sort=name');
  await expect(names.first()).toHaveText(/^A/);

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.reload();
  const sorted = page.locator('th[aria-sort]');
  await expect(sorted).toHaveText('Name');
  await expect(sorted).toHaveAttribute('aria-sort', 'ascending');
  await press(button(page, 'Name'));
  await expect(sorted).toHaveAttribute('aria-sort', 'descending');
  await expect(names.first()).not.toHaveText(/^A/);
  await press(button(page, 'Next'));
  await see(page, `2 / ${pages}`);
  await names.first().click();
  await link(page, 'Back').click();
  await expect(page).toHaveURL('/admin/manage/user?sort=-name&page=2');
  await button(page, 'Name').click();
  await expect(page).toHaveURL('/admin/manage/user');
  await see(page, `1 / ${pages}`);
  expect(await heightOf(page)).toBeLessThanOrEqual(4000);
});

test("a row opens the member's page, with the parts that the viewer's roles allow", async ({
  site,
  phoneOf,
}) => {
  const bride = await site.bride();
  const parts = (page) => page.getByRole('main').getByRole('heading', { level: 2 });

  const treasurer = await phoneOf(await site.treasurer());
  await treasurer.goto('/admin/manage/payments');
  await press(link(treasurer, bride.name));
  await press(link(treasurer, 'Open the member’s page'));
  await expect(parts(treasurer)).toHaveText(['Payments', 'History']);
  await expect(link(treasurer, 'Call')).toHaveAttribute('href', /^tel:\+\d+$/);
  await expect(link(treasurer, 'WhatsApp')).toHaveAttribute('href', /^https:\/\/wa\.me\/\d+$/);
  await press(treasurer.getByRole('region', { name: 'Payments' }).locator('[data-more]'));
  await expect(treasurer.getByRole('button', { name: /^Receipt/ })).toBeVisible();

  const admin = await phoneOf(site.admin);
  await admin.goto('/admin/manage/user');
  // Anywhere on the row, as in a list of chats.
  await rowOf(admin, bride.email).tap({ position: { x: 200, y: 45 } });
  await expect(heading(admin, bride.name)).toBeVisible();
  await expect(parts(admin)).toHaveText(['Family register', 'Profiles', 'Payments', 'History']);
  await expect(admin.getByRole('region', { name: 'History' })).toContainText('was approved as a member');
  await admin.getByRole('main').locator('[data-more]').first().tap();
  await press(button(admin, '- User'));
  await confirm(admin);
  await expect(admin).toHaveURL('/admin/manage/user');
  await expect(rowOf(admin, bride.email)).toHaveCount(0);
});

test("a user's More leads with everyday help, and ends with what does not apply", async ({
  demo,
  phoneOf,
}) => {
  const page = await phoneOf(await demo.as('admin'));
  await page.goto('/admin/manage/user?q=groom@');
  await openMore(page.getByRole('row').filter({ hasText: 'groom@' }));
  await expect(page.getByRole('dialog').locator('.more-list button')).toHaveText([
    /^Correct/,
    /^Reset link/,
    /^- Matrimony/,
    /^- User/,
    /^\+ User/,
    /^\+ Matrimony/,
  ]);
});
