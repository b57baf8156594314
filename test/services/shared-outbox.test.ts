import { expect, test, vi } from 'vitest';
import { ok } from '../support/client.ts';
import { askForReset, hasSentToday, invited, mailAll, pauseOf, siteWithRoll } from '../support/outbox.ts';
import { started } from '../support/site.ts';

test('two processes share one connection, one budget and one pause', async () => {
  const site = await siteWithRoll(60, { MAIL_PER_DAY: '50' });
  const { mailbox } = site;
  const env = {
    ...site.env,
    SMTP_URL: mailbox.urlAs('samaj@example.org'),
    MAIL_PER_DAY: '50',
    MAIL_PER_MINUTE: '60000',
  };
  vi.useRealTimers();
  await started(env);
  mailbox.cap = 20;
  await mailAll(site);
  await pauseOf(site);
  mailbox.cap = 50;
  await ok(site.admin.post('/api/admin/outbox/retry'));
  await hasSentToday(site, 40);
  await askForReset(site);
  await hasSentToday(site, 41);
  expect([invited(site).length, new Set(invited(site)).size, mailbox.overCap, mailbox.logIns]).toEqual([
    40, 40, 1, 1,
  ]);
});
