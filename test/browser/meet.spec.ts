import { expect } from '@playwright/test';
import { addMeet } from '../support/meet.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, confirm, link, see, test } from './fixtures.ts';

test('a family registers for a meet over a bad connection, and the convenor freezes it and marks them arrived', async ({
  site,
  phoneOf,
}) => {
  const bride = await site.bride({ name: 'Kavya Joshi' });
  const family = await phoneOf(bride);
  await family.goto('/meet');
  await see(family, 'No meet is planned just now');
  const id = await addMeet(site, { adultFeePaise: 30_000, guestFeePaise: 10_000 });
  await expect(family).toHaveURL(new RegExp(`/meet\\?id=${id}$`));
  await family.goto('/');
  await link(family, 'Parichay Sammelan').tap();
  await see(family, 'Not registered');
  await button(family, 'Register Kavya Joshi').tap();
  await family.getByLabel('Companions').selectOption('2');
  await expect(family.getByLabel('Show the photo on the screen')).toBeHidden();
  await family.getByLabel('Call to the stage').check();
  await family.getByLabel('Show the photo on the screen').check();
  await dropAnswers(family, 'PUT', '**/entries/*', 1);
  await button(family, 'Register Kavya Joshi').tap();
  await expect(family.getByRole('main').getByRole('alert')).toBeVisible();
  await family.locator('button[type=submit]').tap();
  await expect(link(family, /₹500/)).toBeVisible();

  const page = await phoneOf(site.admin);
  await page.goto('/admin/manage/meet');
  await button(page, 'Freeze the list').tap();
  await confirm(page);
  await see(family, '101');
  await page.goto(`/meet/badge?id=${id}&number=101`);
  await dropRequests(page, 'PUT', '**/arrival', 1);
  await button(page, 'Mark arrived: Kavya Joshi').tap();
  await button(page, 'OK').tap();
  await see(page, '0 of 1 arrived');
  // With the page's timers held, a second tap is always within the time of a double tap.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const sent = [];
  page.on('request', (request) => request.url().endsWith('/arrival') && sent.push(request.postDataJSON()));
  await button(page, 'Mark arrived: Kavya Joshi').tap();
  await expect(async () => {
    await page.clock.runFor(1);
    await expect(page.getByText('1 of 1 arrived')).toBeVisible({ timeout: 200 });
  }).toPass();
  const undo = page.getByRole('button', { name: /^Undo.*Kavya Joshi/ });
  await undo.dispatchEvent('click');
  await page.clock.resume();
  await expect(undo).toBeEnabled();
  expect(sent).toEqual([{ isArrived: true }]);
});
