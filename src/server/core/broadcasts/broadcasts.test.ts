import { expect, test } from 'vitest';
import { fileForm, ok } from '../../../../test/support/client.ts';
import { addMembers } from '../../../../test/support/crowd-of-members.ts';
import { tokenOf } from '../../../../test/support/mailbox.ts';
import { openSite } from '../../../../test/support/site.ts';
import { until } from '../../../../test/support/wait.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { broadcast, queueNextBatch } from './broadcast.ts';
import { purgeBroadcastMail } from './purge.ts';

const CHOICES = '/api/broadcasts/choices';
const isQueued = ({ services }) =>
  until(async () => !(await services.db.selectFrom('broadcasts').select('id').executeTakeFirst()));

test('a broadcast follows each choice, and its links stop it without a log-in', async () => {
  const site = await openSite();
  const { admin, mailbox } = site;
  const { db, write } = site.services;
  const [member, unjoined, guest] = [await site.member(), await site.member(), site.guest()];
  await site.incoming();
  await ok(member.put('/api/account/language', { language: 'mr' }));
  await site.mailIsSent();
  await write((tx) =>
    tx.db
      .updateTable('accounts')
      .set({ email: null, rollEmail: unjoined.email, unjoinedSince: tx.now })
      .where('id', '=', unjoined.id)
      .execute(),
  );
  const publish = (kind) =>
    ok(admin.post('/api/admin/announcements', { kind, title: 'Lunch', text: 'At one' }));
  const readers = () => mailbox.mails.flatMap(({ recipients }) => recipients).sort();
  async function readersOf(kind) {
    mailbox.mails.length = 0;
    await publish(kind);
    await isQueued(site);
    await site.mailIsSent();
    return readers();
  }

  expect(await ok(member.get(CHOICES))).toEqual({ mail: [], push: [] });
  const choice = { topic: 'congratulation', channel: 'mail', isWanted: true };
  expect((await member.put(CHOICES, choice)).status).toBe(404);
  await ok(admin.patch('/api/admin/settings', { hasAnnouncements: true }));
  await ok(member.put(CHOICES, choice));
  const home = await ok(member.get('/api/notices'));
  expect(await readersOf('congratulation')).toEqual([member.email]);
  expect(await readersOf('appeal')).toEqual([admin.email, member.email]);
  expect(await readersOf('general')).toEqual([admin.email, member.email, unjoined.email].sort());
  expect(await ok(member.get('/api/notices'))).toEqual(home);

  const [mail] = mailbox.to(member.email);
  const header = (name) => mail.headers.find(({ key }) => key === name).value;
  const oneClick = header('list-unsubscribe').slice(1, -1);
  const page = mail.text.match(/असे ईमेल बंद करा:\n(\S+)/)[1];
  const token = tokenOf(page);
  const state = () => ok(guest.post('/api/unsubscribe/state', { token }));
  expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
  expect(mail.html).toContain(`href="${page}"`);
  expect(site.url + (await fetch(oneClick, { redirect: 'manual' })).headers.get('location')).toBe(page);
  const { label } = (await ok(admin.get(CHOICES))).mail[0];
  expect(await state()).toEqual({ label, isWanted: true });

  const form = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  for (const body of [form, fileForm('List-Unsubscribe', 'One-Click')]) {
    await ok(guest.put('/api/unsubscribe', { token, isWanted: true }));
    expect((await fetch(oneClick, { method: 'POST', body })).status).toBe(204);
    expect(await state()).toEqual({ label, isWanted: false });
  }
  expect((await fetch(`${site.url}/api/session`, { method: 'POST', body: form })).status).toBe(415);
  for (const wrong of [
    token.slice(0, -1),
    token.replace(member.id, admin.id),
    token.replace('general', 'appeal'),
  ])
    expect((await guest.post(`/api/unsubscribe?token=${wrong}`)).body.code).toBe('unsubscribeLinkInvalid');
  expect(site.serverLog.join()).not.toContain(token);
  expect(await readersOf('general')).toEqual([admin.email, unjoined.email]);

  // While the sender is held up, one notice is withdrawn and one reader leaves.
  mailbox.mails.length = 0;
  let release;
  mailbox.stall = new Promise((resolve) => (release = resolve));
  await ok(guest.post('/api/password-resets', { email: admin.email }));
  const { id } = await publish('meeting');
  await publish('appeal');
  await isQueued(site);
  await ok(admin.post(`/api/admin/announcements/${id}/withdraw`));
  await ok(member.put(CHOICES, { topic: 'appeal', channel: 'mail', isWanted: false }));
  release();
  await site.mailIsSent();
  expect(readers()).toEqual([admin.email, admin.email]);
  expect(mailbox.mails[0].headers.map(({ key }) => key)).not.toContain('list-unsubscribe');
  expect((await admin.get('/api/admin/mails')).text).not.toContain('mails.announcement');
  expect((await member.post('/api/account/data')).text).not.toContain('mails.announcement');

  // A condolence passes the bulk mail that waits, and urgent mail passes both.
  mailbox.mails.length = 0;
  mailbox.stall = new Promise((resolve) => (release = resolve));
  await publish('meeting');
  await ok(
    admin.post('/api/admin/announcements', {
      kind: 'condolence',
      title: 'Kamla',
      contactPhone: '055501 23456',
    }),
  );
  await isQueued(site);
  await ok(guest.post('/api/password-resets', { email: member.email }));
  const waiting = async () =>
    (await ok(admin.get('/api/admin/outbox'))).waiting.map(({ priority }) => priority);
  await until(async () => (await waiting()).join() === 'urgent,timely,bulk');
  release();
  await site.mailIsSent();
  // The first may have been on its way already.
  const order = mailbox.mails.slice(1).map(({ subject }) => subject.match(/Kamla|Lunch/)?.[0] ?? 'Reset');
  expect(order.join(' ')).toMatch(/^(Reset )?(Kamla ){2,3}Lunch( Lunch)+$/);

  const codes = async () => (await db.selectFrom('mails').select('code').execute()).map(({ code }) => code);
  const before = await codes();
  await write((tx) =>
    tx.db
      .updateTable('mails')
      .set({ nextAttemptAt: fromNow(-8 * DAY) })
      .execute(),
  );
  await purgeBroadcastMail(site.services);
  expect((await codes()).sort()).toEqual(before.filter((code) => code !== 'announcement').sort());
});

test('a restart and several workers leave one mail for each member', async () => {
  const site = await openSite({ env: { MAIL_PER_MINUTE: '6' }, association: { hasAnnouncements: true } });
  const addresses = await addMembers(site.services, 900);
  const queued = async () =>
    (await site.services.db.selectFrom('mails').select('recipient').where('code', '=', 'test').execute())
      .map(({ recipient }) => recipient)
      .sort();
  await site.services.write((tx) => broadcast(tx, { topic: 'general', code: 'test', path: '/', values: {} }));
  await site.stop();
  await site.start();
  expect((await queued()).length).toBeLessThan(900);
  await Promise.all([queueNextBatch(site.services), queueNextBatch(site.services)]);
  await isQueued(site);
  expect(await queued()).toEqual([site.admin.email, ...addresses].sort());
});
