import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { openPushService, zoneAt } from '../support/push.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, link, see, test } from './fixtures.ts';

/** Stands in for the browser's own subscribing, which would call its maker. */
function fakePush(subscription) {
  let permission = 'default';
  const answers = ['default', 'granted'];
  Object.defineProperty(Notification, 'permission', { get: () => permission });
  Notification.requestPermission = async () => (permission = answers.shift() ?? permission);
  const pushManager = {
    getSubscription: async () => null,
    subscribe: async () => ({ toJSON: () => subscription }),
  };
  const value = { register: async () => {}, ready: Promise.resolve({ pushManager }) };
  Object.defineProperty(navigator, 'serviceWorker', { value });
}

test('a member turns on notifications, chooses topics, and stops mail by its link', async ({
  site,
  phoneOf,
}) => {
  let closeService;
  const device = (await openPushService((close) => (closeService = close)))();
  const settings = { hasAnnouncements: true, hasPush: true, timeZone: zoneAt(12) };
  await ok(site.admin.patch('/api/admin/settings', settings));
  const member = await site.member();
  const page = await phoneOf(member);
  await page.addInitScript(fakePush, device.subscription);
  await page.goto('/');
  await link(page, 'Set it up').tap();
  await button(page, 'Turn on notifications').tap();
  await see(page, 'They are not on yet');
  await button(page, 'Turn on notifications').tap();
  await see(page, 'They are on');

  const firstByMail = page.getByRole('group', { name: 'By email' }).getByRole('checkbox').first();
  await dropRequests(page, 'PUT', '**/choices', 1);
  await firstByMail.tap();
  await page.getByRole('dialog').or(page.getByRole('alertdialog')).getByRole('button').last().tap();
  await expect(firstByMail).toBeChecked();

  await ok(site.admin.post('/api/admin/announcements', { title: 'Lunch', text: 'At one' }));
  await expect.poll(() => device.pushes.map(({ title }) => title)).toEqual(['Lunch']);
  const { text } = await site.mailbox.waitFor(member.email, /Lunch/);
  const visitor = await phoneOf(site.guest());
  await visitor.goto(text.match(/\S+unsubscribe#\S+/)[0]);
  await dropAnswers(visitor, 'PUT', '**/unsubscribe', 1);
  await button(visitor, 'Stop these emails').tap();
  await see(visitor, 'No answer came');
  await visitor.keyboard.press('Escape');
  await button(visitor, 'Stop these emails').tap();
  await see(visitor, 'You no longer get these');
  await expect(firstByMail).not.toBeChecked();
  await button(visitor, 'Undo: send them again').tap();
  await expect(firstByMail).toBeChecked();

  await button(page, 'Turn off on this device').tap();
  await expect(button(page, 'Turn on notifications')).toBeVisible();
  closeService();
});
