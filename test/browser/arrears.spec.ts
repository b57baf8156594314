import { expect } from '@playwright/test';
import { addClass } from '../support/dues.ts';
import { addHousehold } from '../support/households.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, see, test } from './fixtures.ts';

test('a treasurer reminds a family once on a bad connection, and prints the voters', async ({
  site,
  phoneOf,
}) => {
  await addClass(site);
  await addClass(site, { name: 'Life', term: 'life' });
  await addHousehold(site, [
    { name: 'Usha Damle', account: true, memberClass: 'Annual' },
    { name: 'Vasant Damle', memberClass: 'Life' },
  ]);
  const page = await phoneOf(await site.treasurer());
  await page.goto('/admin/manage/dues/arrears');
  await see(page, '1 member owes ₹500');
  await page.getByRole('link', { name: 'Send reminders' }).tap();
  await button(page, 'Remind 1 family').tap();
  for (const drop of [dropRequests, dropAnswers]) {
    const mend = await drop(page, 'POST', '**/api/admin/arrears/reminders', 1);
    await Promise.all([page.waitForEvent('requestfailed'), button(page, 'Yes, confirm!').tap()]);
    await expect(page.getByRole('alert').filter({ hasText: /\w/ })).toBeVisible();
    await mend();
  }
  await button(page, 'Yes, confirm!').tap();
  await see(page, '1 family was reminded in the last 7 days, and will not get another yet.');
  expect(await site.logged('arrears.reminded')).toHaveLength(1);

  await page.getByRole('link', { name: 'Arrears' }).tap();
  await expect(page.getByText(/^Reminded on/)).toBeVisible();
  await page.getByRole('link', { name: 'Usha Damle' }).tap();
  await expect(page.getByText(/^Dues for/).first()).toBeVisible();

  await page.goto('/admin/manage/dues/voters');
  await button(page, 'Choose another date').tap();
  await page.getByLabel('Day', { exact: true }).fill('1');
  await page.getByLabel('Year', { exact: true }).fill('2999');
  await button(page, 'Show the list').tap();
  await expect(page.getByText(/Choose today or an earlier day/).first()).toBeVisible();
  await page.getByLabel('Year', { exact: true }).fill('2024');
  await button(page, 'Show the list').tap();
  await expect(page.getByText(/^1 voter as of 1 \w+ 2024$/)).toBeVisible();
  await button(page, 'Make the PDF').tap();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download PDF').tap()]);
  expect(file.suggestedFilename()).toBe('voters.pdf');
});
