import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { ok, PASSWORD } from '../../../../test/support/client.ts';
import { openPushService, zoneAt } from '../../../../test/support/push.ts';
import { openSite } from '../../../../test/support/site.ts';
import { until } from '../../../../test/support/wait.ts';
import { isPushService } from './push-service.ts';

const OWN = '/api/push/subscription';

test('only the https addresses of known push services pass', () => {
  const known = [
    'https://fcm.googleapis.com/fcm/send/a:b',
    'https://updates.push.services.mozilla.com/wpush/v2/a',
    'https://web.push.apple.com/a',
    'https://wns2-pn1p.notify.windows.com/w/?token=a%2b',
  ];
  const others = [
    'http://fcm.googleapis.com/a',
    'https://fcm.googleapis.com:8443/a',
    'https://fcm.googleapis.com.push.invalid/a',
    'https://fcm.googleapis.com@push.invalid/a',
    'https://name@fcm.googleapis.com/a',
    'https://notpush.apple.com/a',
    'no address',
  ];
  expect([...known, ...others].filter(isPushService)).toEqual(known);
});

test('pushes follow the switch, the choices, the hour and the sign-in', async () => {
  const site = await openSite({ env: { SMTP_URL: '' }, association: { hasAnnouncements: true } });
  const { admin } = site;
  const { db, write } = site.services;
  const newDevice = await openPushService(onTestFinished);
  const [member, phone] = [await site.member(), newDevice()];
  const set = (settings) => ok(admin.patch('/api/admin/settings', settings));
  const rows = (table) => db.selectFrom(table).selectAll().execute();
  const wake = () => site.services.liveUpdates.publish({ topic: 'pushes' });
  const isQuiet = (held = 0) =>
    until(async () => (await rows('broadcasts')).length === 0 && (await rows('pushes')).length === held);
  const publish = (title, rest = {}) =>
    ok(admin.post('/api/admin/announcements', { title, text: 'क'.repeat(3000), ...rest }));
  const titles = (device) => device.pushes.splice(0).map(({ title }) => title);
  const isOn = async (person) => (await ok(person.get(OWN))).isOn;
  const refusalOf = async (changes) =>
    (await member.put(OWN, { ...phone.subscription, ...changes })).body.code;

  expect(await refusalOf({})).toBe('pushOff');
  await set({ hasPush: true, timeZone: zoneAt(12) });
  const key = await ok(member.post('/api/push/key'));
  expect(await ok(admin.post('/api/push/key'))).toEqual({ publicKey: key.publicKey });
  expect(await refusalOf({ endpoint: 'https://push.invalid/a' })).toBe('pushServiceUnknown');
  expect(await refusalOf({ keys: { ...phone.subscription.keys, p256dh: 'AAAA' } })).toBe('pushKeysInvalid');
  await ok(member.put(OWN, phone.subscription));
  expect((await member.put(OWN, phone.subscription)).headers.get('set-cookie')).toMatch(/Max-Age=2592000/);

  // A notice is shown in full, and a message that no feature has declared is discreet.
  const { id } = await publish('Diwali <b>lunch</b>');
  await isQuiet();
  await ok(admin.post('/api/admin/admins', { login: member.username, roles: ['secretary'] }));
  await isQuiet();
  const [notice, personal, ...more] = phone.pushes.splice(0);
  expect(notice).toMatchObject({ title: 'Diwali <b>lunch</b>', body: `${'क'.repeat(400)}…` });
  expect(notice.path).toContain(id);
  expect(notice.headers.authorization).toMatch(new RegExp(`^vapid t=.+, k=${key.publicKey}$`));
  expect(personal).toMatchObject({ title: 'Example Samaj', body: 'There is news for you. Tap to see it.' });
  expect(more).toEqual([]);

  // The service worker shows even a push that it cannot read, and a tap opens the page.
  const [listeners, shown, opened] = [{}, [], []];
  runInNewContext((await member.get('/api/service-worker.js')).text, {
    addEventListener: (name, listener) => (listeners[name] = listener),
    registration: { showNotification: (title, options) => shown.push({ title, ...options, close() {} }) },
    clients: { openWindow: (url) => opened.push(url) },
    location: { origin: site.url },
  });
  for (const data of [{ json: () => notice }, null]) listeners.push({ data, waitUntil() {} });
  for (const notification of shown) listeners.notificationclick({ notification, waitUntil() {} });
  expect(shown.map(({ title }) => title)).toEqual([notice.title, 'Example Samaj']);
  expect(opened).toEqual([site.url + notice.path, `${site.url}/`]);

  // At night only a condolence goes. By morning one notice is withdrawn and another unwanted.
  await set({ timeZone: zoneAt(2) });
  await publish('Held');
  const withdrawn = await publish('Withdrawn');
  await publish('Unwanted', { kind: 'congratulation' });
  await publish('Shri Ramlal', { kind: 'condolence', contactName: 'Suresh', contactPhone: '5550001111' });
  await isQuiet(3);
  expect(titles(phone)).toEqual([expect.stringContaining('Shri Ramlal')]);
  await ok(admin.post(`/api/admin/announcements/${withdrawn.id}/withdraw`));
  await ok(
    member.put('/api/broadcasts/choices', { topic: 'congratulation', channel: 'push', isWanted: false }),
  );
  await set({ timeZone: zoneAt(9) });
  await wake();
  await isQuiet();
  expect(titles(phone)).toEqual(['Held']);

  // A service that is down is tried again, a redirect is not followed, and 404 and 410 end the subscription.
  const elsewhere = newDevice();
  phone.status = 503;
  await publish('Again');
  await until(() => phone.pushes.length === 1);
  Object.assign(phone, { status: 307, headers: { location: elsewhere.subscription.endpoint } });
  await write((tx) => tx.db.updateTable('pushes').set({ dueAt: tx.now }).execute());
  await wake();
  await isQuiet();
  expect([titles(phone), titles(elsewhere), await isOn(member)]).toEqual([['Again', 'Again'], [], true]);
  for (const status of [404, 410]) {
    phone.status = status;
    await ok(member.put(OWN, phone.subscription));
    await publish('Gone');
    await isQuiet();
    expect(await isOn(member)).toBe(false);
  }

  // A browser belongs to whoever turned it on last, until they log out or are erased.
  const next = await site.member();
  await ok(member.put(OWN, phone.subscription));
  await ok(next.put(OWN, phone.subscription));
  expect([await isOn(member), await isOn(next)]).toEqual([false, true]);
  await ok(next.delete('/api/session'));
  expect(await rows('pushSubscriptions')).toEqual([]);
  await ok(next.logIn(next.email));
  await ok(next.put(OWN, elsewhere.subscription));
  await set({ hasPush: false });
  await publish('Switched off');
  await isQuiet();
  expect(titles(elsewhere)).toEqual([]);
  await ok(next.post('/api/account/deletion', { password: PASSWORD }));
  expect(await rows('pushSubscriptions')).toEqual([]);
});
