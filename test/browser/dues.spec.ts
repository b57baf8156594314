import { expect } from '@playwright/test';
import { addHousehold } from '../support/households.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, confirm, see, test } from './fixtures.ts';

test('a class of the roll gets its fee on a bad connection, and the register shows who owes', async ({
  site,
  phoneOf,
}) => {
  await addHousehold(site, [
    { name: 'Usha Damle', memberClass: 'Annual', paidUpTo: '2099-00' },
    { name: 'Vasant Damle', memberClass: 'Annual', paidUpTo: '2020-21' },
  ]);
  const page = await phoneOf(site.admin);
  await page.goto('/admin/manage/dues');
  await see(page, '2 people in the register');
  await button(page, 'Set a fee').tap();
  await page.getByLabel('Fee (₹)').fill('500');
  for (const drop of [dropRequests, dropAnswers]) {
    const mend = await drop(page, 'POST', '**/api/admin/dues/classes', 1);
    await Promise.all([page.waitForEvent('requestfailed'), button(page, 'Save').tap()]);
    await expect(page.getByRole('alert').filter({ hasText: /\w/ })).toBeVisible();
    await mend();
  }
  await button(page, 'Save').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await site.logged('dues.added')).toHaveLength(1);
  await button(page, 'Switch dues on').tap();
  await confirm(page);
  await expect(button(page, 'Switch dues on')).toBeHidden();

  await page.goto('/admin/manage/register');
  await expect(page.getByRole('listitem').filter({ hasText: 'Usha Damle' })).toContainText(
    'In good standing',
  );
  await button(page, 'Dues').tap();
  await page.getByLabel('Dues to pay').check();
  await page.getByRole('dialog').locator('button[type=submit]:visible').tap();
  await expect(page.getByRole('link', { name: 'Usha Damle' })).toBeHidden();
  await page.getByRole('link', { name: 'Vasant Damle' }).tap();
  await see(page, /₹500 for/);
  await see(page, '2020-21, by the roll.');
  await page.locator('a[href*="dues/member"]').tap();
  await button(page, 'Waive').tap();
  await confirm(page, { Reason: 'Illness' });
  await see(page, 'In good standing');
});
