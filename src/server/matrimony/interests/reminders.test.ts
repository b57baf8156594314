import { expect, onTestFinished, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { noticesOf, sendInterest, withoutMail } from '../../../../test/support/matchmaking.ts';
import { openPushService, zoneAt } from '../../../../test/support/push.ts';
import { openSite } from '../../../../test/support/site.ts';
import { until } from '../../../../test/support/wait.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { lapseReminderJob } from './reminders.ts';

test('an interest, and one reminder before it lapses, are pushed as news and no more', async () => {
  const site = await openSite(withoutMail);
  const [bride, groom] = [await site.bride(), await site.groom()];
  const phone = (await openPushService(onTestFinished))();
  await ok(site.admin.patch('/api/admin/settings', { hasPush: true, timeZone: zoneAt(12) }));
  await ok(bride.post('/api/push/key'));
  await ok(bride.put('/api/push/subscription', phone.subscription));
  const reminders = () => lapseReminderJob.run(site.services).then(() => noticesOf(bride, /three days/));

  await ok(sendInterest(groom, bride));
  expect(await reminders()).toHaveLength(0);
  const lapsesAt = fromNow(2 * DAY);
  await site.services.write(({ db }) => db.updateTable('interests').set({ lapsesAt }).execute());
  expect([await reminders(), await reminders()].map(({ length }) => length)).toEqual([1, 1]);
  await until(() => phone.pushes.length === 2);
  for (const { headers: _headers, ...payload } of phone.pushes)
    expect(payload).toEqual({
      title: 'Example Samaj',
      body: 'There is news for you. Tap to see it.',
      path: `/matrimony/interests?list=received&as=${bride.profileId}`,
      tag: 'news',
    });
});
