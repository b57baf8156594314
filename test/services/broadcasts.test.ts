import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { addMembers } from '../support/crowd-of-members.ts';
import { openSite, started } from '../support/site.ts';
import { until } from '../support/wait.ts';

test('two processes queue one mail for each member, though one of them is killed', async () => {
  const site = await openSite({ env: { MAIL_PER_MINUTE: '6' }, association: { hasAnnouncements: true } });
  const { db } = site.services;
  const addresses = await addMembers(site.services, 3000);
  const other = await started({ ...site.env, SMTP_URL: site.mailbox.url, MAIL_PER_MINUTE: '6' });
  const queued = () =>
    db.selectFrom('mails').select('recipient').where('code', '=', 'announcement').execute();

  await ok(site.admin.post('/api/admin/announcements', { title: 'Lunch', text: 'At one' }));
  await until(async () => (await queued()).length > 1000, 'a third of the mail');
  await other.stop('SIGKILL');
  await until(async () => !(await db.selectFrom('broadcasts').select('id').executeTakeFirst()), 'the rest');
  const recipients = (await queued()).map(({ recipient }) => recipient);
  expect(recipients.sort()).toEqual([site.admin.email, ...addresses].sort());
});
