import { expect } from '@playwright/test';
import { claim, record } from '../support/payments.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, link, rowOf, see, test } from './fixtures.ts';
import { confirm, press } from './keyboard.ts';
import { openMore } from './more.ts';

test('a year is read, closed and reopened on a bad connection', async ({ site, phoneOf }) => {
  const payer = await site.member();
  await record(site, site.admin, payer, { method: 'cash', amountPaise: 125_000, receivedOn: '2025-05-10' });
  await claim(site, payer, {
    credit: JSON.stringify({ date: '2026-03-31', amountPaise: 50_100, narration: '' }),
  });
  const page = await phoneOf(site.admin);
  await page.goto('/admin/view/totals');
  await press(link(page, '2025-26'));
  await expect(page.getByRole('figure').getByRole('listitem').nth(1)).toContainText('May: ₹1,250');
  await expect(rowOf(page, 'May 2025')).toContainText('Cash ₹1,250');

  const dialog = page.getByRole('dialog', { name: 'Are you sure?' });
  await dropRequests(page, 'POST', '**/year-end/close', 1);
  await press(button(page, 'Close 2025-26'));
  await see(page, /^1 claim from this year still waits/);
  await confirm(page);
  await expect(dialog.getByRole('alert')).toBeVisible();
  await confirm(page);
  await see(page, /^Asha Admin closed this year on/);

  await dropAnswers(page, 'POST', '**/year-end/reopen', 1);
  await button(await openMore(page), 'Reopen 2025-26').click();
  await confirm(page, { Reason: 'A late cheque' });
  await expect(dialog.getByRole('alert')).toBeVisible();
  await confirm(page);
  await see(page, '2025-26 is open again');
  expect(await site.logged('payment.yearReopened')).toHaveLength(1);

  const more = await openMore(page);
  const [download] = await Promise.all([page.waitForEvent('download'), more.getByText(/as CSV/).click()]);
  expect(download.suggestedFilename()).toBe('payments-2025-26.csv');
});
