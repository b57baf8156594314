import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { addClass, enrol } from '../support/dues.ts';
import { addHousehold } from '../support/households.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, confirm, heading, link, see, test } from './fixtures.ts';

test('a collector takes cash in a few taps and through a bad connection, and the treasurer banks it', async ({
  site,
  phoneOf,
}) => {
  await addClass(site);
  await ok(site.admin.patch('/api/admin/settings', { hasDonations: true }));
  const { people } = await addHousehold(site, [{ name: 'Ramesh Joshi', phone: '+919812345601' }]);
  const other = await addHousehold(site, [{ name: 'Meena Kale' }]);
  for (const { id } of [...people, ...other.people]) await enrol(site, id);
  const page = await phoneOf(await site.withRoles(['collector'], { name: 'Nitin Rao' }));

  await page.goto('/admin/manage/door');
  await page.getByRole('searchbox').fill('रमेश');
  await page.getByRole('button', { name: 'Ramesh Joshi' }).tap();
  await see(page, 'Total ₹500');
  await page.getByText('Cash · Today').tap();
  const day = page.getByLabel('Received on');
  const today = await day.inputValue();
  await day.fill('2016-12-31');
  await see(page, 'This was a year ago or more. Check the year.');
  await day.fill('1999-12-31');
  await button(page, 'Record ₹500 in cash').tap();
  await expect(day).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByText('This was a year ago')).toBeHidden();
  await day.fill(today);
  await expect(page.getByText('This was a year ago')).toBeHidden();
  await button(page, 'Record ₹500 in cash').tap();
  await expect(link(page, 'Send the receipt by WhatsApp')).toHaveAttribute('href', /wa\.me\/919812345601/);
  await link(page, 'Next person').tap();
  await see(page, '₹500 in cash');

  await page.goto(`/admin/manage/door?person=${other.people[0].id}&purpose=donation&subject=general`);
  const amounts = page.getByLabel('Amount in rupees');
  await amounts.fill('ten');
  await page.getByRole('checkbox').first().check();
  await amounts.first().fill('400.555');
  await expect(button(page, 'Record')).toBeVisible();
  await amounts.first().fill('400');
  await button(page, 'Record ₹400 in cash').tap();
  await expect(amounts.last()).toHaveAttribute('aria-invalid', 'true');
  await amounts.last().fill('101');
  await page.getByLabel('Accept this amount').check();
  await dropRequests(page, 'POST', '**/api/admin/collections', 1);
  await button(page, 'Record ₹501 in cash').tap();
  await expect(page.getByRole('alert')).toBeVisible();
  // The form asks whether it was recorded. Were that answered after the next try, there would be no error to see.
  await Promise.all([page.waitForResponse('**/api/admin/collections?*'), page.reload()]);
  await see(page, 'Total ₹501');
  await dropAnswers(page, 'POST', '**/api/admin/collections', 1);
  await button(page, 'Record ₹501 in cash').tap();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.reload();
  await see(page, '₹501 is recorded.');
  await expect(heading(page, 'Meena Kale')).toBeVisible();

  const desk = await phoneOf(site.admin);
  await desk.goto('/admin/manage/payments');
  await expect(link(desk, 'Upload a bank statement')).toBeVisible();
  await button(desk, 'More for Payments').tap();
  await link(desk.getByRole('dialog'), 'Record a payment').tap();
  await expect(heading(desk, 'Record a payment')).toBeVisible();
  await link(desk, 'Nitin Rao').tap();
  await see(desk, '₹1,001 in cash');
  await button(desk, 'Handed in or banked').tap();
  await confirm(desk, { 'Cash, in rupees': '600' });
  await see(desk, '₹401 in cash');
});
