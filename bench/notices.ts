// A notice to 7,500 members, from a server in its own process that sends real mail to a listener on loopback.

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../src/server/config.ts';
import { withServices } from '../src/server/open.ts';
import { ok } from '../test/support/client.ts';
import { addMembers } from '../test/support/crowd-of-members.ts';
import { openMailbox } from '../test/support/mailbox.ts';
import { askForReset } from '../test/support/outbox.ts';
import { startedSite, storage } from '../test/support/site.ts';
import { millisecondsOf } from './support/timing.ts';

const MEMBERS = 7500;

test('a notice to 7,500 members', { timeout: 60_000 }, async () => {
  const [{ env }, mailbox] = [await storage(), await openMailbox()];
  onTestFinished(mailbox.stop);
  const site = await startedSite({ ...env, SMTP_URL: mailbox.url, MAIL_PER_MINUTE: '600' });
  const { admin } = site;
  await ok(admin.patch('/api/admin/settings', { hasAnnouncements: true }));
  const member = await site.member();

  await withServices(readConfig(env), async (services) => {
    const { db } = services;
    const addresses = [admin.email, member.email, ...(await addMembers(services, MEMBERS - 2))];
    const [reads, writes, began] = [[], [], performance.now()];
    const notice = { title: 'Annual general meeting', text: 'All members are invited. '.repeat(40) };
    const publishing = await millisecondsOf(() => ok(admin.post('/api/admin/announcements', notice)));
    while (await db.selectFrom('broadcasts').select('id').executeTakeFirst()) {
      reads.push(await millisecondsOf(() => ok(member.get('/api/announcements'))));
      writes.push(await millisecondsOf(() => ok(member.put('/api/account/language', { language: 'hi' }))));
      await sleep(10);
    }
    const queueing = performance.now() - began;
    const queued = await db
      .selectFrom('mails')
      .select('recipient')
      .where('code', '=', 'announcement')
      .execute();

    await askForReset(site);
    const sentBefore = mailbox.mails.length;
    const mailsAhead = mailbox.mails.indexOf(await mailbox.waitFor(admin.email, /password/i)) - sentBefore;

    const [slowestRead, slowestWrite] = [Math.max(...reads), Math.max(...writes)];
    console.table({ publishing, queueing, samples: reads.length, slowestRead, slowestWrite, mailsAhead });
    expect(queued.map(({ recipient }) => recipient).sort()).toEqual(addresses.sort());
    expect(publishing).toBeLessThan(1000);
    expect(reads.length).toBeGreaterThan(5);
    expect(slowestRead).toBeLessThan(250);
    expect(slowestWrite).toBeLessThan(250);
    expect(mailsAhead, 'only the mail that was already on its way').toBeLessThanOrEqual(1);
  });
});
