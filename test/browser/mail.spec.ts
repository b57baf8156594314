import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { button, see, test } from './fixtures.ts';

test('admins see why mail is paused and when it will go, and retry it all', async ({ site, phoneOf }) => {
  const { admin, mailbox } = site;
  await site.stop();
  await site.start({ SMTP_URL: mailbox.urlAs('samaj@example.org'), MAIL_PER_DAY: '5' });
  const rows = [...'abcdefghij'].map((letter) => `Person K${letter},${letter}@example.org`);
  await ok(
    admin.upload('/api/admin/imports', ['Name,Email', ...rows].join('\n'), { method: 'POST', field: 'file' }),
  );
  mailbox.cap = 2;
  await ok(admin.post('/api/admin/invitations/mail'));

  const page = await phoneOf(admin);
  await page.goto('/admin/overview');
  await see(page, 'Mail is paused');
  await see(page, 'The mail password travels unprotected');
  await page.goto('/admin/manage/mail');
  await see(page, 'The mail provider is not accepting more mail for now');
  await see(page, 'Invitations, news and reminders: 8 waiting');

  mailbox.cap = 5;
  await button(page, 'Retry all').tap();
  await see(page, 'Sent in the last 24 hours: 4 of the 5 allowed');
  await see(page, /The next goes at .+, and the last at about/);
  await expect(page.getByText('Mail is paused')).toBeHidden();
  // The rest wait for tomorrow's budget, which no retry can hasten.
  await expect(button(page, 'Retry all')).toHaveCount(0);
});
