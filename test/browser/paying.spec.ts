import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { addFund } from '../support/donations.ts';
import { addClass, enrol } from '../support/dues.ts';
import { addEvent, replyTo } from '../support/events.ts';
import { addHousehold } from '../support/households.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, fill, heading, link, see, test } from './fixtures.ts';

const SENT = "I've sent the money";

test('a member pays dues and a visitor gives, through a closed tab and a bad connection', async ({
  site,
  phoneOf,
}) => {
  const { people } = await addHousehold(site, [{ name: 'Nina Das', account: true }, { name: 'Ravi Das' }]);
  await addClass(site);
  for (const { id } of people) await enrol(site, id);
  await ok(site.admin.patch('/api/admin/settings', { hasDonations: true }));
  const fundId = await addFund(site.admin, { hasAppeal: true, targetPaise: 1_000_000 });

  const page = await phoneOf(people[0].client);
  await page.goto('/');
  await link(page, '₹1,000 is due').tap();
  await page.getByLabel('Ravi Das').uncheck();
  await fill(page, { 'UPI reference': '612345678901' });
  await page.reload();
  await expect(page.getByAltText('QR code for paying ₹500 to Example Samaj')).toBeVisible();
  await dropRequests(page, 'POST', '**/claims', 1);
  await button(page, SENT).tap();
  await expect(page.getByRole('alert')).toBeVisible();
  await dropAnswers(page, 'POST', '**/claims', 1);
  await button(page, SENT).tap();
  await expect(heading(page, 'Waiting for the committee')).toBeVisible();
  await expect(page.getByLabel('Ravi Das')).toBeChecked();
  await expect(page.getByLabel('UPI reference')).toHaveValue('');

  // A button that names an amount opens Pay with that alone ticked, though dues are owed too.
  const eventId = await addEvent(site, { adultFeePaise: 15_000 });
  await replyTo(site, people[0].client, eventId);
  await page.goto(`/event?id=${eventId}`);
  await link(page, 'Pay ₹300').tap();
  await expect(page).toHaveURL('/pay');
  await page.reload();
  await expect(page.getByAltText('QR code for paying ₹300 to Example Samaj')).toBeVisible();

  await link(page, 'Donation: Scholarships').tap();
  await page.getByLabel('Yes, living in India or abroad').check();
  await fill(page, { 'Amount in rupees': '251' });
  await button(page, 'Continue').tap();
  await fill(page, { 'UPI reference': '612345678902' });
  await button(page, SENT).tap();
  await see(page, '₹251');
  await expect(page).toHaveURL('/pay');

  const visitor = await phoneOf(site.guest());
  await visitor.goto(`/give/pay?fund=${fundId}`);
  await visitor.getByLabel('No, I am a foreign citizen').check();
  await see(visitor, 'Please call us before you send anything');
  await expect(button(visitor, 'Continue')).toHaveCount(0);
  await visitor.getByLabel('Yes, living in India or abroad').check();
  await fill(visitor, {
    'Amount in rupees': '1100',
    'Name for the receipt': 'Neel Rao',
    'Your phone number': '055501 23456',
  });
  await button(visitor, 'Continue').tap();
  await fill(visitor, { 'UPI reference': '612345678903' });
  await dropAnswers(visitor, 'POST', '**/claims', 1);
  await button(visitor, SENT).tap();
  await see(visitor, 'No answer came');
  await visitor.reload();
  await button(visitor, SENT).tap();
  await see(visitor, 'Keep the link to this page');

  const { items } = await ok(site.admin.get('/api/admin/donations?q=Neel'));
  expect(items).toHaveLength(1);
  await ok(site.admin.post(`/api/admin/payments/${items[0].id}/approve`));
  await visitor.goto(`/appeal?fund=${fundId}`);
  await see(visitor, '₹1,100 given, of ₹10,000 needed');
  await expect(link(visitor, 'Share on WhatsApp')).toHaveAttribute(
    'href',
    new RegExp(`appeal%3Ffund%3D${fundId}$`),
  );
  await link(visitor, 'See your donation').tap();
  await expect(visitor.getByRole('link', { name: /^Receipt/ })).toBeVisible();
});
