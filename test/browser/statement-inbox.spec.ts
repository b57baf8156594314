import { expect } from '@playwright/test';
import { dateIn } from '../../src/shared/platform/dates.ts';
import { ok } from '../support/client.ts';
import { addClass, enrol, thisYear } from '../support/dues.ts';
import { addHousehold } from '../support/households.ts';
import { claim } from '../support/payments.ts';
import { statementOf } from '../support/tables.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, confirm, see, test } from './fixtures.ts';

test('a treasurer accepts a short credit, and splits one of 200 unclaimed between two people', async ({
  site,
  phoneOf,
}) => {
  await addClass(site);
  const [suresh] = (await addHousehold(site, [{ name: 'Suresh Joshi' }])).people;
  await enrol(site, suresh.id);
  await claim(site, await site.member(), { reference: '612345678901' });
  const today = dateIn('Asia/Kolkata');
  const lines = Array.from({ length: 200 }, (_, index) => [
    today,
    612300000000 + index,
    800,
    index === 30 ? 'SURESH JOSHI' : 'PAYER',
  ]);
  const buffer = Buffer.from(statementOf([today, '612345678901', 500], ...lines));
  const page = await phoneOf(await site.treasurer());
  const dialog = page.getByRole('dialog');
  await page.goto('/admin/manage/statement');
  const upload = () =>
    page.getByLabel('Choose the statement').setInputFiles({ name: 'bank.csv', mimeType: 'text/csv', buffer });
  await upload();
  await see(page, '201 credits on ');

  await button(page, 'Approve').tap();
  await see(page, 'You accept the shortfall, and the receipt is for ₹500.');
  await confirm(page);
  await see(page, 'No claim is waiting.');

  const uploads = [];
  page.on('request', (request) => request.url().includes('/statements') && uploads.push(request.url()));
  await button(page, 'Show more').tap();
  const row = page.getByRole('listitem').filter({ hasText: 'UPI/612300000030' });
  await expect(row).toContainText('Perhaps Suresh Joshi');
  await button(row, 'Book').tap();
  await dialog.getByRole('button', { name: /Suresh Joshi/ }).tap();
  await see(page, '₹300 of the credit will be left');
  const submit = button(dialog, 'Make the receipt');
  const countPayments = async () => (await ok(site.admin.get('/api/admin/payments?purpose=all'))).rows.length;
  const mend = await dropRequests(page, 'POST', '**/api/admin/credit-bookings');
  await submit.tap();
  await expect(dialog.getByRole('alert')).toBeVisible();
  await mend();
  await dropAnswers(page, 'POST', '**/api/admin/credit-bookings', 1);
  await submit.tap();
  await expect.poll(countPayments).toBe(2);
  await submit.tap();
  await expect(dialog.getByRole('link', { name: 'Send the receipt by WhatsApp' })).toBeVisible();

  await button(dialog, 'Book the other ₹300').tap();
  await dialog.getByRole('button', { name: /^Someone/ }).tap();
  await dialog.getByRole('textbox').first().fill('Asha Rao');
  await dialog.getByRole('checkbox', { name: /^Donation/ }).check();
  await button(dialog, 'Make the receipt').tap();
  await see(page, 'Credit booked');
  await button(dialog, 'Close').tap();
  await expect(row.getByRole('button')).toHaveText([/^Booked/, /^Booked/]);
  await expect(row).toBeInViewport();
  await see(page, '199 credits to book');
  expect(uploads).toEqual([]);
  const { rows } = await ok(site.admin.get('/api/admin/payments?purpose=all'));
  expect(rows.map(({ amountPaise }) => amountPaise)).toEqual([30_000, 50_000, 50_000]);
  expect(rows.flatMap(({ referenceAlsoUsedBy }) => referenceAlsoUsedBy)).toEqual([]);

  await upload();
  await see(page, '2 are already in the books.');
  await page.goto(`/admin/view/payment?id=${rows[1].id}`);
  await expect(page.getByText(/^Dues for \d/)).toBeVisible();
  await expect(button(page, `Receipt ${rows[1].receiptNumber}`)).toBeVisible();
});

test('a credit whose year is closed meanwhile is booked on a later day', async ({ site, phoneOf }) => {
  await ok(site.admin.patch('/api/admin/settings', { hasDonations: true }));
  const buffer = Buffer.from(statementOf([`${thisYear}-03-30`, '612345678901', '800.50']));
  const page = await phoneOf(site.admin);
  const dialog = page.getByRole('dialog');
  await page.goto('/admin/manage/statement');
  await page
    .getByLabel('Choose the statement')
    .setInputFiles({ name: 'bank.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Book').tap();
  await dialog.getByRole('button', { name: /^Someone/ }).tap();
  await dialog.getByRole('textbox').first().fill('Asha Rao');
  await dialog.getByRole('checkbox', { name: /^Donation/ }).check();
  await expect(dialog.getByLabel('Amount in rupees')).toHaveValue('800.50');
  await ok(site.admin.post('/api/admin/year-end/close', { year: thisYear - 1 }));
  await button(dialog, 'Make the receipt').tap();
  await dialog.getByLabel('Received on').fill(`${thisYear}-04-01`);
  await button(dialog, 'Make the receipt').tap();
  await see(page, 'Credit booked');
});
