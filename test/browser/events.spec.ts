import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { replyTo } from '../support/events.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, fill, link, logIn, see, test } from './fixtures.ts';

test('an event is published once, and a visitor logs in, waits and is seated', async ({ site, phoneOf }) => {
  await ok(site.admin.patch('/api/admin/settings', { hasEvents: true }));
  const organiser = await phoneOf(site.admin, { timezoneId: 'America/New_York' });
  await organiser.goto('/admin/manage/events/edit');
  await fill(organiser, {
    'Name of the event': 'Sneh Milan',
    Starts: '2099-03-07T18:30',
    Place: 'Samaj Bhavan',
  });
  await organiser.getByLabel('Show to visitors too').check();
  await organiser.getByText('Seats and replies').tap();
  await fill(organiser, { Seats: '3' });
  await dropAnswers(organiser, 'POST', '**/api/admin/calendar/events', 1);
  await button(organiser, 'Publish').tap();
  await expect(organiser.getByRole('alert').filter({ hasText: /\w/ })).toBeVisible();
  await button(organiser, 'Publish').tap();
  await see(organiser, /7 March,? 2099, 6:30\spm – 9:30\spm/);
  const { items } = await ok(site.admin.get('/api/admin/calendar/events'));
  expect(items).toMatchObject([{ startsAt: '2099-03-07T13:00:00.000Z' }]);

  const [{ id }] = items;
  const [first, member] = [await site.member(), await site.member()];
  await replyTo(site, first, id, { adults: 2 });
  const page = await phoneOf(site.guest());
  await page.goto(`/event?id=${id}`);
  await link(page, 'Members: log in to reply').tap();
  await logIn(page, member.email);
  await button(page, 'Children: one more').tap();
  await dropRequests(page, 'PUT', '**/reply', 1);
  await button(page, 'Join the waiting list').tap();
  await expect(page.getByRole('alert').filter({ hasText: /\w/ })).toBeVisible();
  await button(page, 'Join the waiting list').tap();
  await see(page, 'You are number 1 on the waiting list');
  await expect(page.getByText('nothing to pay')).toHaveCount(0);
  await replyTo(site, first, id, { adults: 1 });
  await see(page, 'You are coming: 1 adult, 1 child.');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Add to my calendar').tap()]);
  expect(file.suggestedFilename()).toBe('event.ics');

  await organiser.goto(`/admin/manage/events/edit?id=${id}`);
  await fill(organiser, { Starts: '2099-03-14T17:00' });
  await button(organiser, 'Save changes').tap();
  await see(page, /14 March,? 2099, 5:00\spm – 8:00\spm/);
  await ok(site.admin.post(`/api/admin/calendar/events/${id}/cancel`, { reason: 'The hall is flooded' }));
  await expect(link(organiser, 'Send to the caterer')).toHaveCount(0);
  await page.goto('/');
  await expect(page.getByRole('listitem').filter({ has: link(page, 'Sneh Milan') })).toContainText(
    'Cancelled',
  );
  await expect(page.getByRole('heading', { name: /^(Messages for you|Matrimony)$/ })).toHaveText([
    'Messages for you',
    'Matrimony',
  ]);
  await expect(page.getByRole('table')).toHaveCount(0);
});
