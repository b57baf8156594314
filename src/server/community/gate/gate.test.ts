import { afterAll, beforeAll, expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { addEvent, replyTo, setEvent } from '../../../../test/support/events.ts';
import { openGate, passOf } from '../../../../test/support/gate.ts';
import { addHousehold } from '../../../../test/support/households.ts';
import { readQr } from '../../../../test/support/qr.ts';
import { openSite } from '../../../../test/support/site.ts';
import { DAY, fromNow, HOUR } from '../../../shared/platform/dates.ts';
import { listRows } from '../../platform/db/rows.ts';
import { readEvent } from '../events/queries.ts';
import { saveReply, updateReply, WITHDRAWN } from '../events/replies.ts';
import { gate as feature } from './feature.ts';
import { makeEventLink } from './links.ts';

let [site, close, shah, vora, rao] = [];

beforeAll(async () => {
  site = await openSite({ env: { SMTP_URL: '' }, whenDone: (closing) => (close = closing) });
  const family = [
    { name: 'Ramesh Shah', phone: '+915550100001' },
    { name: 'Sunita Shah', relation: 'spouse', account: true },
    { name: 'Kavya Shah', relation: 'child' },
  ];
  shah = (await addHousehold(site, family, { address: '12 Tilak Road' })).people[1].client;
  vora = await site.member('noClaim', {}, { name: 'Gita Vora' });
  rao = await site.member('noClaim', {}, { name: 'Mohan Rao' });
});
afterAll(() => close());

const codeOf = async (request) => (await request).body?.code;
const countOf = async (gate) => (await ok(gate.send('state'))).count;
const namesFound = async (gate, q) => (await ok(gate.send('search', { q }))).items.map(({ name }) => name);

test('a pass names nobody, admits in parts, and the gate gives only what its screen shows', async () => {
  const id = await addEvent(site, { capacity: 6, adultFeePaise: 10_000 });
  expect(await passOf(shah, id)).toBeNull();
  const reply = await replyTo(site, shah, id, { adults: 2, children: 2 });
  const pass = await passOf(shah, id);
  const { code, url } = pass;
  const token = url.split('#')[1];
  expect(await readQr(Buffer.from(pass.qr.split(',')[1], 'base64'))).toBe(`${site.url}/pass#${token}`);
  const seats = { code: expect.stringMatching(/^\d{6}$/), heads: 4, admitted: 0, refusal: null };
  const { startsAt } = await readEvent(site.services.db, id);
  const shown = { ...seats, title: 'Sneh Milan', venue: 'Samaj Bhavan', startsAt, url, qr: pass.qr };
  expect(await ok(site.guest().post('/api/pass', { token }))).toEqual(shown);
  expect(await codeOf(site.guest().post('/api/pass', { token: code }))).toBe('passLinkUnknown');
  expect(await ok(site.admin.get(`/api/admin/event-passes/${reply.id}`))).toEqual({
    pass,
    phone: '+915550100001',
  });

  const gate = await openGate(site.admin, id);
  const named = { ...seats, name: 'Ramesh Shah' };
  const inDevanagari = code.replace(/\d/g, (digit) => '०१२३४५६७८९'[digit]);
  for (const q of ['kav', 'सुनीता', 'રમેશ shah', `${code.slice(0, 3)} ${code.slice(3)}`, inDevanagari])
    expect(await ok(gate.send('search', { q })), q).toEqual({ items: [named], hasMore: false });
  for (const q of ['Gita', 'Tilak', '%', '']) expect(await namesFound(gate, q), q).toEqual([]);
  expect(await codeOf(gate.send('search', { q: '5550100001' }))).toBe('passUnknown');
  expect(await ok(gate.send('look', { pass: token }))).toEqual({
    ...named,
    owedPaise: 20_000,
    claimedPaise: 0,
    admissions: [],
  });

  const heard = [];
  site.services.features.push({
    tables: [],
    onAdmitted: async (_, { id }, admitted) => heard.push([id, admitted]),
  });
  const stream = await site.admin.listen();
  const first = await ok(gate.admit(code, 3, { id: 'first' }));
  const admission = { id: 'first', name: 'Ramesh Shah', heads: 3, isWalkIn: false, volunteer: 'Kiran' };
  expect(first).toEqual({ ...admission, passCode: code, at: expect.any(String) });
  expect(await ok(gate.admit(code, 3, { id: 'first' }))).toEqual(first);
  await expect.poll(stream.topics).toContain('gate');
  stream.close();
  expect(await ok(gate.send('state'))).toEqual({
    ...{ title: 'Sneh Milan', volunteer: 'Kiran', isCancelled: false, recent: [first] },
    count: { inside: 3, walkIns: 0, awaited: 1, capacity: 6 },
  });
  expect(await codeOf(gate.admit(code, 1))).toBe('passJustUsed');
  expect((await gate.admit(code, 2, { admitted: 3 })).body.detail).toBe(
    'This pass has room for only 1 more.',
  );
  const second = await ok(gate.admit(code, 1, { admitted: 3 }));
  expect(await codeOf(gate.admit(code, 1, { admitted: 4 }))).toBe('passUsed');
  expect(await ok(gate.send('look', { pass: code }))).toMatchObject({
    refusal: 'passUsed',
    admissions: [second, first],
  });

  for (const _twice of [1, 2]) await ok(gate.send('undo', { id: 'first' }));
  expect(await codeOf(gate.admit(code, 3, { id: 'first' }))).toBe('admissionUndone');
  expect(await passOf(shah, id)).toEqual({ ...pass, admitted: 1 });
  expect(heard).toEqual([3, 4, 1].map((admitted) => [reply.id, admitted]));
  site.services.features.pop();

  const walkIn = { id: 'walk', name: 'Neel <b>Joshi', heads: '३' };
  expect((await gate.send('walk-ins', { ...walkIn, name: ' ', heads: 0 })).body.errors).toHaveLength(2);
  expect((await gate.send('walk-ins', walkIn)).body.detail).toMatch(/holds 6: 1 inside, and 3 still to come/);
  for (const _twice of [1, 2]) await ok(gate.send('walk-ins', { ...walkIn, evenIfFull: true }));
  const seen = () => ok(site.admin.get(`/api/admin/calendar/events/${id}/gate`));
  const count = { inside: 4, walkIns: 3, awaited: 3, capacity: 6 };
  await feature.purge(site.services, fromNow(-DAY));
  expect(await seen()).toMatchObject({ count, walkIns: [{ name: walkIn.name, volunteer: 'Kiran' }] });
  await feature.purge(site.services, fromNow(30 * DAY));
  expect(await seen()).toMatchObject({ count, walkIns: [{ name: null, volunteer: null }] });
  for (const secret of [token, gate.token]) expect(site.serverLog.join()).not.toContain(secret);
});

test('each refusal has its own code, and a link opens one use of one event until it ends', async () => {
  const [id, otherId] = [await addEvent(site, { capacity: 2 }), await addEvent(site)];
  const [gate, otherGate] = [await openGate(site.admin, id), await openGate(site.admin, otherId)];
  for (const member of [shah, vora, rao]) await replyTo(site, member, id);
  await replyTo(site, rao, id, { adults: 0 });
  const codeFor = async (q) => (await ok(gate.send('search', { q }))).items[0].code;
  expect(await passOf(vora, id)).toBeNull();
  expect(await codeOf(gate.admit(await codeFor('Vora'), 1))).toBe('passWaiting');
  expect(await codeOf(gate.admit(await codeFor('Rao'), 1))).toBe('passNotComing');
  expect(await codeOf(gate.admit('000000', 1))).toBe('passUnknown');
  const { code, url } = await passOf(shah, id);
  const admission = await ok(gate.admit(code, 1));
  for (const pass of [code, url.split('#')[1]])
    expect(await codeOf(otherGate.send('look', { pass }))).toBe('passOfOtherEvent');
  expect(await namesFound(otherGate, 'Shah')).toEqual([]);
  expect((await otherGate.send('undo', admission)).status).toBe(404);
  expect((await otherGate.admit(code, 1, { id: admission.id })).status).toBe(404);

  const links = `/api/admin/calendar/events/${id}/gate-links`;
  expect((await (await site.treasurer()).get(links)).status).toBe(403);
  const event = await readEvent(site.services.db, id);
  const screen = { event, use: 'screen', path: '/' };
  const ofOtherUse = await makeEventLink(site.services, null, screen, { id: 'screen', name: 'Hall' });
  for (const token of [ofOtherUse.url.split('#')[1], url.split('#')[1]])
    expect(await codeOf(gate.send('state', { token }))).toBe('eventLinkUnknown');
  expect(JSON.stringify(await listRows(site.services.db, 'eventLinks', { eventId: id }))).not.toContain(
    gate.token,
  );

  const spare = await openGate(site.admin, id, 'Meena');
  const token = (await ok(site.admin.post(links, { id: spare.id, name: 'Meena' }))).url.split('#')[1];
  expect((await ok(site.admin.get(links))).links.map(({ name }) => name)).toEqual(['Kiran', 'Meena']);
  expect(await codeOf(spare.send('state'))).toBe('eventLinkUnknown');
  await ok(spare.send('state', { token }));
  for (const _twice of [1, 2]) await ok(site.admin.post(`${links}/withdraw`, { linkId: spare.id }));
  expect(await codeOf(spare.admit(code, 1, { token }))).toBe('eventLinkWithdrawn');

  await ok(site.admin.patch('/api/admin/settings', { hasEvents: false }));
  expect((await gate.send('state')).status).toBe(404);
  expect((await site.guest().post('/api/pass', { token: url.split('#')[1] })).status).toBe(404);
  await ok(site.admin.patch('/api/admin/settings', { hasEvents: true }));

  await setEvent(site, id, { cancelledAt: fromNow(0), endsAt: fromNow(-5 * HOUR) });
  expect(await codeOf(gate.admit(code, 1, { admitted: 1 }))).toBe('passCancelled');
  expect(await codeOf(gate.send('walk-ins', { id: 'late', name: 'Neel', heads: 1 }))).toBe('passCancelled');
  await setEvent(site, id, { endsAt: fromNow(-7 * HOUR) });
  expect(await codeOf(gate.send('search', { q: 'Shah' }))).toBe('eventLinkExpired');
  expect(await codeOf(site.admin.post(links, { id: 'late', name: 'Neel' }))).toBe('tooLateForLink');
});

test('scans at once admit once, and merged replies share one pass', async () => {
  const id = await addEvent(site);
  const kept = await replyTo(site, vora, id, { adults: 4 });
  const gates = [await openGate(site.admin, id), await openGate(site.admin, id)];
  const [gate] = gates;
  const { code } = await passOf(vora, id);
  const scans = await Promise.all(Array.from({ length: 10 }, (_, index) => gates[index % 2].admit(code, 2)));
  expect(scans.map(({ body }) => body.code ?? 'in').sort()).toEqual(['in', ...Array(9).fill('passJustUsed')]);

  const spare = await replyTo(site, rao, id, { adults: 1 });
  const sparePass = await passOf(rao, id);
  await Promise.all(gates.map((each) => ok(each.admit(sparePass.code, 1, { id: 'same' }))));
  const event = await readEvent(site.services.db, id);
  await site.services.write((tx) => updateReply(tx, event, spare, { ...WITHDRAWN, mergedIntoId: kept.id }));
  expect(await ok(gate.send('look', { pass: sparePass.code }))).toMatchObject({ code, admitted: 3 });
  expect(await countOf(gate)).toMatchObject({ inside: 3, awaited: 1 });

  // A reply of no household is its answerer's alone, so the gate cannot learn who else it is about.
  const answer = { for: { replyId: 'own' }, by: shah, adults: 1, children: 0, guests: 0 };
  await site.services.write((tx) => saveReply(tx, id, answer));
  expect(await namesFound(gate, 'Shah')).toEqual(['Sunita Shah']);
  expect(await namesFound(gate, 'Kavya')).toEqual([]);
});
