import { expect } from '@playwright/test';
import { payFee } from '../support/event-fees.ts';
import { addEvent } from '../support/events.ts';
import { addHousehold } from '../support/households.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, confirm, see, test } from './fixtures.ts';
import { openMore } from './more.ts';

test('the committee replies for a family on a bad connection, and refunds the one who stays at home', async ({
  site,
  phoneOf,
}) => {
  const id = await addEvent(site, { adultFeePaise: 20_000 });
  const { people } = await addHousehold(site, [
    { name: 'Usha Damle', account: true },
    { name: 'Vasant Damle' },
  ]);
  const [page, member] = [await phoneOf(site.admin), await phoneOf(people[0].client)];
  await page.goto(`/admin/manage/events/event?id=${id}`);
  await page.getByRole('link', { name: 'See the replies' }).tap();
  await page.getByRole('searchbox').fill('vasant');
  await button(page, 'Reply for Usha Damle').tap();
  await button(page, 'Adults: one more').tap();
  for (const drop of [dropRequests, dropAnswers]) {
    const mend = await drop(page, 'POST', `**/events/${id}/replies`, 1);
    await Promise.all([page.waitForEvent('requestfailed'), button(page, 'Save the reply').tap()]);
    await expect(page.getByRole('alert').filter({ hasText: /\w/ })).toBeVisible();
    await mend();
  }
  await button(page, 'Save the reply').tap();
  await see(page, '₹400 to pay');
  expect(await site.logged('organising.replied')).toHaveLength(1);

  await member.goto(`/event?id=${id}`);
  await expect(member.getByRole('link', { name: 'Pay ₹400' })).toHaveAttribute('href', /^\/pay\?tick=/);
  await payFee(site, people[0].client);
  await see(member, '₹400 paid');
  await see(page, '₹400 paid');

  await (await openMore(page, 'Usha Damle')).getByRole('button', { name: 'Change the reply' }).tap();
  await button(page, 'Adults: one fewer').tap();
  await button(page, 'Save the reply').tap();
  await expect(member.getByText(/₹200 is owed back to you/)).toBeVisible();

  await page.goto('/admin/overview');
  await page.getByRole('link', { name: /1 event fee is to be refunded/ }).tap();
  await page.getByRole('link', { name: 'Usha Damle' }).tap();
  await expect(page.getByText(/₹200 of this is to be paid back/)).toBeVisible();
  await button(page, 'Refund').tap();
  await page.getByLabel('Reason').fill('Came alone');
  await button(page, 'Yes, confirm!').tap();
  await see(member, '₹200 paid');
  await expect(page.getByText(/is to be paid back/)).toBeHidden();

  await page.goto(`/admin/manage/events/event?id=${id}`);
  await see(page, 'person is coming');
  await (await openMore(page, 'Sneh Milan')).getByRole('button', { name: 'Cancel event' }).tap();
  await see(page, 'Fees that were paid become refunds owed');
  await confirm(page, { Reason: 'Rain' });
  await see(page, 'This event is cancelled');
  await expect(page.getByText(/is coming|caterer/)).toHaveCount(0);
});
