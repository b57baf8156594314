import pino from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { sendReminders } from '../../src/server/community/organising/reminders.ts';
import { readConfig } from '../../src/server/config.ts';
import { openUnmigrated } from '../../src/server/open.ts';
import { fromNow, HOUR } from '../../src/shared/platform/dates.ts';
import { ok } from '../support/client.ts';
import { addEvent } from '../support/events.ts';
import { started, startedSite, storage } from '../support/site.ts';

test('two processes remind each member once', async () => {
  const { env } = await storage();
  const site = await startedSite(env);
  const id = await addEvent(site, { startsAt: fromNow(HOUR) });
  const members = [await site.member(), await site.member()];
  for (const member of members) await ok(member.put(`/api/calendar/events/${id}/reply`, { adults: 1 }));
  const services = await openUnmigrated(readConfig(env), pino({ enabled: false }));
  onTestFinished(services.database.close);

  // A new process finds the job due, and this one runs it too, as if its lease had run out.
  await services.write(({ db }) => db.deleteFrom('jobs').where('name', '=', 'eventReminders').execute());
  const other = await started({ ...env, DATA_DIR: (await storage('')).dataDir });
  await Promise.all([sendReminders(services), sendReminders(services)]);
  await expect.poll(() => other.output).toContain('first round of jobs done');
  for (const member of members) {
    const { items } = await ok(member.get('/api/notices'));
    expect(items.filter(({ title }) => title.startsWith('Reminder'))).toHaveLength(1);
  }
});
