import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { codeFor } from '../support/authenticator.ts';
import { ok, PASSWORD } from '../support/client.ts';
import { button, confirm, fill, fromMenu, link, logIn, see, test } from './fixtures.ts';

test('an admin ends other sign-ins, turns on two-step log-in, requires it, and downloads a backup', async ({
  site,
  phoneOf,
}) => {
  const second = await phoneOf(await site.anotherAdmin());
  await ok(
    site.guest({ 'user-agent': 'Mozilla/5.0 (Linux; Android 10) Chrome/120 Safari/537' }).logIn('asha'),
  );
  const page = await phoneOf(site.admin);
  await page.goto('/settings/security');
  await see(page, 'Chrome on Android');
  await button(page, 'Log out everywhere else').click();
  await expect(page.getByText('Chrome on Android')).toHaveCount(0);

  await fill(page, { Password: PASSWORD });
  await button(page, 'Set up two-step log-in').click();
  const secret = await page.getByText(/^[A-Z2-7]{32}$/).textContent();
  await fill(page, { 'Code from the app': codeFor(secret) });
  await button(page, 'Turn on').click();
  const recoveryCode = await page
    .getByText(/^(\w{5}-){3}\w{5}$/)
    .first()
    .textContent();
  await button(page, 'I have saved them').click();

  await fromMenu(page, 'LogOut');
  await logIn(page, 'asha@example.org');
  await fill(page, { 'Code from the app': recoveryCode });
  await button(page, 'LOG IN').click();
  await see(page, 'A recovery code was used');

  await second.goto('/admin/overview');
  await see(second, 'There is no backup yet');
  await page.goto('/admin/manage/info');
  await page.getByLabel('Require two-step log-in of admins').check();
  await button(page, 'Save').nth(2).click();
  await expect(link(second, 'Set up two-step log-in')).toBeVisible();

  await page.goto('/admin/overview');
  await button(page, 'Download a backup').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    confirm(page, { Password: PASSWORD }),
  ]);
  expect(download.suggestedFilename()).toMatch(/^aangan-[\d-]+\.tar\.gz$/);
  expect(gunzipSync(readFileSync(await download.path())).toString()).toContain('asha@example.org');
});
