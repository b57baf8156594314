import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, link, see, test } from './fixtures.ts';

test('a treasurer makes a fund, is stopped at too much cash, and adds the donor’s PAN later', async ({
  site,
  phoneOf,
}) => {
  const treasurer = await site.treasurer();
  const page = await phoneOf(treasurer);
  const dialog = page.getByRole('dialog');
  // Donations are switched off, so only the treasurer's own screens open.
  for (const path of ['/give', '/appeal']) {
    await page.goto(path);
    await expect(page).toHaveURL('/');
  }
  await page.goto('/admin/manage/donations');
  await button(page, 'New fund').tap();
  await dialog.getByLabel('Name of the fund').fill('Hall');
  await dialog.getByLabel('Target in rupees').fill('5,00,000');
  await dropAnswers(page, 'PUT', '**/funds/*', 1);
  await button(dialog, 'Save').tap();
  await see(dialog, 'No answer came');
  await button(dialog, 'Save').tap();
  await expect(dialog).toHaveCount(0);
  expect((await ok(treasurer.get('/api/admin/funds'))).funds).toHaveLength(2);

  await link(page, 'Hall').tap();
  await see(page, 'A donation appears here');
  await link(page, 'Record a donation').tap();
  await button(page, 'Someone else').tap();
  await page.getByLabel('Name for the receipt').fill('Ravi Shah');
  await page.getByLabel('Amount in rupees').fill('2,00,000');
  await page.getByText('More about this donation').tap();
  await page.getByLabel('In memory of').fill('Kamala');
  const record = page.locator('form button[type=submit]');
  await record.tap();
  await page.getByLabel('Why this cash was taken').fill('Left at the office');
  await record.tap();
  await see(page, '₹2,00,000 is recorded.');

  await page.goto('/admin/manage/donations');
  await see(page, '₹2,00,000 raised of ₹5,00,000');
  await link(page, 'Cash over the limit').tap();
  await link(page, 'Ravi Shah').tap();
  await see(page, 'Left at the office');
  await see(page, 'Kamala');
  await button(page, 'Edit the donor’s details').tap();
  await dialog.getByLabel('ID number').fill('2345 6789 0123');
  await button(dialog, 'Save').tap();
  await see(dialog, 'This looks like an Aadhaar number');
  await dialog.getByLabel('ID number').fill('abcde1234f');
  await dropRequests(page, 'PUT', '**/donor', 1);
  await button(dialog, 'Save').tap();
  await see(dialog, 'What you typed is still here');
  await button(dialog, 'Save').tap();
  await expect(dialog).toHaveCount(0);
  await see(page, 'ABCDE1234F');
});
