import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { addEvent, eventBody, replyTo, setEvent } from '../../../../test/support/events.ts';
import { addHousehold } from '../../../../test/support/households.ts';
import { openSite } from '../../../../test/support/site.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { updatePerson } from '../../core/people/commands.ts';
import { readPersonOfAccount } from '../../core/people/queries.ts';
import { listRows } from '../../platform/db/rows.ts';
import { createEvent, editEvent } from './commands.ts';
import { events } from './feature.ts';
import { readEvent, readQueue } from './queries.ts';
import { saveReply } from './replies.ts';

const ADMIN = '/api/admin/calendar/events';
let [site, admin, crowd, close] = [];

beforeAll(async () => {
  site = await openSite({ env: { RATE_LIMITS: 'off' }, whenDone: (stop) => (close = stop) });
  admin = site.admin;
  crowd = await Promise.all(Array.from({ length: 6 }, () => site.member()));
});
afterAll(() => close());

const reply = (member, id, heads) => member.send('PUT', `/api/calendar/events/${id}/reply`, heads);
const seen = (member, id) => ok(member.get(`/api/calendar/events/${id}`));
const seats = (id) => ok(admin.get(`${ADMIN}/${id}`));
const edit = async (id, changes) => admin.send('PUT', `${ADMIN}/${id}`, { ...(await seats(id)), ...changes });
const personOf = (member) => readPersonOfAccount(site.services.db, member.id);
const refusal = async (request) => (await request).body?.code;

test('the committee prepares an event while events are off, and each bad date has its own words', async () => {
  const [member] = crowd;
  const body = eventBody({
    startsAt: '2099-03-07T18:30',
    endsAt: '2099-03-07T21:00:00+05:30',
    requestId: 'a',
  });
  const { id } = await ok(admin.post(ADMIN, { ...body, isPublic: true }));
  expect(await ok(admin.post(ADMIN, { ...body, isPublic: true }))).toEqual({ id });
  expect((await ok(admin.get(ADMIN))).items).toMatchObject([
    { startsAt: '2099-03-07T13:00:00.000Z', endsAt: '2099-03-07T15:30:00.000Z', capacity: null },
  ]);
  for (const path of [
    'events',
    `events/${id}`,
    `events/${id}/calendar.ics`,
    'public-events',
    `public-events/${id}`,
  ])
    expect((await member.get(`/api/calendar/${path}`)).status, path).toBe(404);
  expect((await reply(member, id, { adults: 1 })).status).toBe(404);
  expect((await site.guest().get(`/event?id=${id}`)).text).not.toContain('Sneh Milan');

  const bad = {
    eventEndsBeforeStart: { endsAt: fromNow(DAY) },
    eventInPast: { startsAt: fromNow(-DAY) },
    eventClosesAfterEnd: { repliesCloseAt: fromNow(9 * DAY) },
    eventClosesInPast: { repliesCloseAt: fromNow(-DAY) },
    eventStartUnreadable: { startsAt: '2099-02-30T10:00:00Z' },
    eventEndUnreadable: { endsAt: 'Sunday' },
    eventCapacityInvalid: { capacity: 0 },
  };
  for (const [code, given] of Object.entries(bad))
    expect((await admin.post(ADMIN, eventBody(given))).body.errors).toMatchObject([
      { field: Object.keys(given)[0], code },
    ]);
});

test('a household replies once, waits whole, keeps its fee, and hears what changes', async () => {
  const [first, large, small] = crowd;
  const home = await addHousehold(site, [
    { name: 'Usha Damle', account: true },
    { name: 'Vasant Damle', account: true },
  ]);
  const [usha, vasant] = home.people.map(({ client }) => client);
  const id = await addEvent(site, { title: 'Dinner', capacity: 5, adultFeePaise: 200, childFeePaise: 100 });
  expect((await site.mailbox.waitFor(usha.email, /invited: Dinner/)).text).toContain('Samaj Bhavan');

  expect(await ok(reply(usha, id, { adults: 2, children: 1 }))).toEqual({ status: 'going' });
  expect(await seen(vasant, id)).toMatchObject({
    seatsLeft: 2,
    reply: { answeredBy: 'Usha Damle', feePaise: 500 },
  });
  expect(await refusal(reply(vasant, id, { adults: 1, version: '' }))).toBe('eventReplyChanged');
  await ok(reply(first, id, { adults: 1 }));
  expect(await ok(reply(large, id, { adults: 4 }))).toEqual({ status: 'waiting' });
  await ok(reply(small, id, { adults: 2 }));
  expect((await seen(small, id)).reply.place).toBe(2);
  expect((await reply(vasant, id, { adults: 5 })).body).toMatchObject({
    code: 'eventSeatsShort',
    values: { free: 1, held: 3 },
  });

  const { version } = await seats(id);
  await ok(edit(id, { adultFeePaise: 900, venue: 'The terrace' }));
  expect(await refusal(edit(id, { version, title: 'Lunch' }))).toBe('editConflict');
  await site.mailbox.waitFor(vasant.email, /New time or place: Dinner/);
  await ok(reply(vasant, id, { adults: 2 }));
  expect((await seen(usha, id)).reply).toMatchObject({ answeredBy: 'Vasant Damle', feePaise: 400 });
  const seated = await site.mailbox.waitFor(small.email, /You have seats: Dinner/);
  expect(seated.text).toContain('it is now due');
  expect((await seen(large, id)).reply).toMatchObject({ status: 'waiting', place: 1 });

  await setEvent(site, id, { repliesCloseAt: fromNow(-1) });
  expect(await refusal(reply(crowd[3], id, { adults: 1 }))).toBe('eventRepliesClosed');
  expect(await ok(reply(first, id, { adults: 0 }))).toEqual({ status: 'notComing' });
  await ok(admin.post(`${ADMIN}/${id}/cancel`, { reason: 'Heavy rain' }));
  expect((await site.mailbox.waitFor(large.email, /Cancelled: Dinner/)).text).toContain('Heavy rain');
  expect(await refusal(reply(usha, id, { adults: 1 }))).toBe('eventIsCancelled');
  await setEvent(site, id, { startsAt: fromNow(-2 * DAY), endsAt: fromNow(-DAY) });
  expect((await ok(usha.get('/api/calendar/events?when=past'))).items).toMatchObject([{ id }]);
});

test('a title stays text, and visitors learn nothing of members', async () => {
  const [member, guest] = [crowd[0], site.guest()];
  const text = 'One\rEND:VEVENT\r\nBEGIN:VEVENT';
  const id = await addEvent(site, {
    title: '"><b>Tea, cake;\nEND:VEVENT',
    text,
    venue: 'Hall\nEND:VEVENT',
    isPublic: true,
  });
  const hidden = await addEvent(site, { title: 'Private meeting' });
  await replyTo(site, member, id);
  const file = async () => (await member.get(`/api/calendar/events/${id}/calendar.ics`)).text;
  const lines = (await file()).replaceAll('\r\n ', '').split(/\r\n|\r|\n/);
  expect(lines.filter((line) => /^(BEGIN|END):VEVENT/.test(line))).toHaveLength(2);
  expect(lines).toEqual(
    expect.arrayContaining([
      `UID:${id}@aangan`,
      'SEQUENCE:0',
      'SUMMARY:"><b>Tea\\, cake\\; END:VEVENT',
      expect.stringMatching(/^DTSTART:\d{8}T\d{6}Z$/),
    ]),
  );
  expect((await guest.get(`/api/calendar/public-events/${id}/calendar.ics`)).text).toBe(await file());

  const { items } = await ok(guest.get('/api/calendar/public-events'));
  expect(items.map((event) => event.id)).not.toContain(hidden);
  expect(
    Object.keys(items.find((event) => event.id === id))
      .sort()
      .join(' '),
  ).toBe(
    'adultFeePaise cancelReason childFeePaise endsAt guestFeePaise id isPublic repliesCloseAt startsAt state text timeZone title url venue',
  );
  expect(JSON.stringify(await seen(crowd[1], id))).not.toContain(member.name);
  expect((await guest.get(`/event?id=${id}`)).text).toContain('og:title" content="&#34;&#62;&#60;b&#62;Tea');
  expect((await guest.get(`/event?id=${hidden}`)).text).not.toContain('Private meeting');

  await ok(admin.post(`${ADMIN}/${id}/cancel`, { reason: 'Rain' }));
  expect(await file()).toMatch(new RegExp(`UID:${id}@aangan.*SEQUENCE:1.*STATUS:CANCELLED`, 's'));
});

test('replies at once never overbook', async () => {
  const id = await addEvent(site, { capacity: 5 });
  await Promise.all([...crowd, ...crowd].map((member) => ok(reply(member, id, { adults: 1, children: 1 }))));
  expect(await seats(id)).toMatchObject({ going: 4, waiting: 8, seatsLeft: 1 });
});

test('seats follow moves, merges, deaths and erasures', async () => {
  const id = await addEvent(site, { capacity: 9 });
  const [a, b, c, d, e] = await Promise.all(Array.from({ length: 5 }, () => site.member()));
  const home = await addHousehold(site, [{ account: a }, { name: 'Nitin Damle' }]);
  await addHousehold(site, [{ account: b }]);
  for (const [member, adults] of [
    [a, 3],
    [b, 2],
    [c, 1],
    [d, 2],
    [e, 1],
    [crowd[0], 2],
  ])
    await replyTo(site, member, id, { adults });
  const move = async (member, to) =>
    ok(admin.post('/api/admin/moves', { personIds: [(await personOf(member)).id], ...to }));
  const toHome = { to: 'existing', withId: home.people[1].id };
  await move(b, toHome);
  await move(c, toHome);
  expect((await seen(c, id)).reply.adults).toBe(6);
  await move(c, { to: 'new' });
  expect((await seen(c, id)).reply).toBeNull();
  expect(await seats(id)).toMatchObject({ going: 9, waiting: 2 });

  await ok(admin.post(`/api/admin/people/${(await personOf(b)).id}/death`, {}));
  await ok(admin.delete(`/api/admin/accounts/${e.id}`));
  expect(await seats(id)).toMatchObject({ going: 8, waiting: 2 });
  await ok(admin.post(`/api/admin/people/${(await personOf(d)).id}/death`, {}));
  expect(await seats(id)).toMatchObject({ going: 8, waiting: 0 });

  // A second entry for someone who has replied, and then an import that calls no handler.
  const twin = (await addHousehold(site, [{ name: crowd[0].name }])).people[0];
  await site.services.write((tx) =>
    saveReply(tx, id, { for: twin, by: null, adults: 1, children: 0, guests: 0 }),
  );
  await ok(admin.post('/api/admin/duplicates/merge', { drop: twin.id, keep: (await personOf(crowd[0])).id }));
  expect((await seats(id)).going).toBe((await seen(crowd[0], id)).reply.adults + 6);
  const { id: personId } = await personOf(crowd[0]);
  await site.services.write((tx) => updatePerson(tx, personId, { deathRecordedAt: tx.now }));
  await events.jobs[0].run(site.services);
  expect((await seats(id)).going).toBe(6);
  await site.services.write((tx) => updatePerson(tx, personId, { deathRecordedAt: null }));
});

test('the feature that runs an event says who manages it, and where to reply', async () => {
  const [treasurer, secretary] = [await site.treasurer(), await site.withRoles(['secretary'])];
  const kind = {
    permissions: ['payments.manage'],
    replyPath: () => '/stall',
    adminPath: () => '/admin/stall',
  };
  site.services.features.push({ tables: [], eventKinds: { stall: kind } });
  const { id } = await site.services.write((tx) => createEvent(tx, admin, eventBody(), { kind: 'stall' }));
  expect((await ok(treasurer.get(`${ADMIN}/${id}`))).adminPath).toBe('/admin/stall');
  expect((await secretary.post(`${ADMIN}/${id}/cancel`, { reason: 'No' })).status).toBe(403);
  expect((await treasurer.send('PUT', `${ADMIN}/${await addEvent(site)}`, eventBody())).status).toBe(403);
  expect((await seen(crowd[1], id)).replyPath).toBe('/stall');
  expect(await refusal(reply(crowd[1], id, { adults: 1 }))).toBe('eventRepliesElsewhere');
});

test('seats and the queue agree with a model', async () => {
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.record({ who: fc.nat(5), adults: fc.nat(5) }) },
    { weight: 1, arbitrary: fc.record({ capacity: fc.integer({ min: 1, max: 12 }) }) },
  );
  async function play(tx, steps) {
    const body = eventBody({ capacity: 6 });
    const { id } = await createEvent(tx, admin, body);
    const [going, queue] = [new Map(), new Map()];
    const free = () =>
      Math.max(0, body.capacity - [...going.values()].reduce((sum, heads) => sum + heads, 0));
    for (const { who, adults, capacity } of steps) {
      const replyId = `${id}-${who}`;
      if (capacity) await editEvent(tx, admin, await readEvent(tx.db, id), Object.assign(body, { capacity }));
      else {
        const saving = saveReply(tx, id, { for: { replyId }, by: null, adults, children: 0, guests: 0 });
        const fits = adults <= (going.get(replyId) ?? 0) + free();
        if (!fits && going.has(replyId))
          await expect(saving).rejects.toMatchObject({ code: 'eventSeatsShort' });
        else {
          await saving;
          going.delete(replyId);
          if (fits) queue.delete(replyId);
          if (adults > 0) (fits ? going : queue).set(replyId, adults);
        }
      }
      for (const [waiting, heads] of queue)
        if (heads <= free() && queue.delete(waiting)) going.set(waiting, heads);
      const seated = await listRows(tx.db, 'eventReplies', { eventId: id, status: 'going' });
      expect(new Map(seated.map((row) => [row.id, row.adults]))).toEqual(going);
      expect((await readQueue(tx.db, id)).map((row) => [row.id, row.adults])).toEqual([...queue]);
    }
  }
  const histories = fc.array(step, { minLength: 15, maxLength: 20 });
  const agrees = fc.asyncProperty(histories, (steps) => site.services.write((tx) => play(tx, steps)));
  await fc.assert(agrees, { seed: 1947, numRuns: 20 });

  const first = await ok(admin.get(ADMIN));
  const rest = await ok(admin.get(`${ADMIN}?cursor=${first.next}`));
  const starts = [...first.items, ...rest.items].map(({ startsAt, id }) => `${startsAt} ${id}`);
  expect(starts.length).toBeGreaterThan(20);
  expect(starts).toEqual([...new Set(starts)].sort());
});
