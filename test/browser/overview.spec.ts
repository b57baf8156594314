import { expect } from '@playwright/test';
import { allSettings } from '../../src/shared/core/association/all-settings.ts';
import { button, fromMenu, test } from './fixtures.ts';
import { tilesOf } from './tiles.ts';

test("each role's overview has its own tiles, and another's screen sends them on", async ({
  site,
  phoneOf,
}) => {
  for (const [roles, tiles, firstScreen] of [
    [['treasurer'], ['Payments', 'Logs'], '/admin/manage/payments'],
    [['convenor'], ['Matrimony', 'Reports', 'Booklet', 'Logs'], '/admin/manage/matrimony'],
    [['secretary', 'treasurer'], ['User', 'Payments', 'Roll', 'Logs'], '/admin/manage/user'],
  ]) {
    const page = await phoneOf(await site.withRoles(roles));
    await page.goto('/');
    await fromMenu(page, 'Admin');
    await expect(tilesOf(page)).toHaveText(tiles);
    await expect(page.getByText('Backup')).toHaveCount(0);
    await page.goto('/admin/manage/info');
    await expect(page).toHaveURL(new RegExp(`${firstScreen}$`));
  }

  const member = await phoneOf(await site.member());
  await member.goto('/admin/overview');
  await expect(member).toHaveURL(/\d\/$/);
});

test("a secretary's screens offer nothing about profiles or payments", async ({ site, phoneOf }) => {
  const page = await phoneOf(await site.withRoles(['secretary']));
  await page.goto('/admin/manage/user');
  await expect(button(page, '+ User').first()).toBeVisible();
  await expect(button(page, '+ Matrimony')).toHaveCount(0);
  await page.goto('/admin/manage/roll');
  await expect(page.getByRole('button').filter({ hasText: 'CSV' })).toHaveCount(1);
});

test('every setting has a field on the Info screen', async ({ site, phoneOf }) => {
  const page = await phoneOf(site.admin);
  await page.goto('/admin/manage/info');
  for (const name of Object.keys(allSettings)) {
    const advice = `${name} needs a field, from addsTo['/admin/manage/info'] in its web feature.ts`;
    await expect(page.locator(`main [name="${name}"]`).first(), advice).toBeAttached();
  }
});

test("a convenor's booklet screen asks for nothing that is refused", async ({ site, phoneOf }) => {
  const page = await phoneOf(await site.withRoles(['convenor']));
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/') && asked.push(request));
  await page.goto('/admin/manage/booklet');
  await expect(page.getByText('will be printed')).toBeVisible();
  const answers = await Promise.all(asked.map((request) => request.response()));
  expect(answers.filter((answer) => answer?.status() === 403).map((answer) => answer.url())).toEqual([]);
});
