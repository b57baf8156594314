import { Readable } from 'node:stream';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { addHousehold, showsAll } from '../../../../test/support/households.ts';
import { anyPhoto } from '../../../../test/support/pictures.ts';
import { openSite } from '../../../../test/support/site.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { erasePerson, updatePerson } from '../../core/people/commands.ts';
import { mergePeople } from '../../core/people/merge.ts';
import { readPerson } from '../../core/people/queries.ts';
import { filesInUse } from '../../platform/files/in-use.ts';
import { directory } from './feature.ts';

let [site, stop, reader, secretary] = [];

beforeAll(async () => {
  site = await openSite({ whenDone: (close) => (stop = close) });
  [reader, secretary] = [await site.member(), await site.withRoles(['secretary'])];
});
afterAll(() => stop());

const set = (settings) => ok(site.admin.patch('/api/admin/settings', settings));
const search = (query) => ok(reader.get(`/api/directory?${new URLSearchParams(query)}`));
const found = async (query) => (await search(query)).items.map(({ name }) => name);
const entryOf = ({ id }) => reader.get(`/api/directory/people/${id}`);
const listingOf = (client, { id }) => ok(client.get(`/api/people/${id}/listing`));
const choose = (client, { id }, choices) =>
  client.send('PUT', `/api/people/${id}/listing`, { isListed: true, ...choices });
const isAsked = async (client) => (await ok(client.get('/api/session'))).account.isAskedAboutListing;
const change = (act) => site.services.write(act);
const everything = { showsPhone: true, showsAddress: true, showsBirthday: true, showsPhoto: true };

test('it is off until it is turned on, and then each member is asked once', async () => {
  for (const path of ['directory', 'directory/suggestions?by=area', 'people/me/listing'])
    expect((await reader.get(`/api/${path}`)).status).toBe(404);
  expect((await choose(reader, { id: 'me' })).status).toBe(404);
  expect(await isAsked(reader)).toBe(false);

  await set({ hasDirectory: true });
  expect(await search({})).toEqual({ items: [], next: null });
  expect(await isAsked(reader)).toBe(true);
  for (const _ of [1, 2]) await ok(choose(reader, { id: 'me' }, { isListed: false, showsPhone: true }));
  expect(await isAsked(reader)).toBe(false);
  expect((await listingOf(reader, { id: 'me' })).choices.showsPhone).toBe(false);
  expect(await site.logged('directory.declined')).toHaveLength(1);
});

test('search, filters, counts and pages give only what is listed', async () => {
  const { people } = await addHousehold(
    site,
    [
      { name: 'Suresh Kulkarni', occupation: 'Doctor', phone: '+915550100001', ...showsAll },
      { name: 'Meera Kulkarni', birthName: 'Meera Gokhale', occupation: 'Pilot', isListed: 1 },
      { name: 'Hidden Kulkarni', occupation: 'Doctor' },
      { name: 'Departed Kulkarni', deathRecordedAt: fromNow(0), ...showsAll },
    ],
    { area: 'Kothrud', nativePlace: 'Wai', address: '7 Tulsi Lane' },
  );
  const crowd = Array.from({ length: 45 }, () => ({ name: 'Amit Patel', occupation: 'doctor', ...showsAll }));
  await addHousehold(site, crowd, { area: 'Aundh' });

  expect(await found({ q: 'कुलकर्णी' })).toEqual(['Meera Kulkarni', 'Suresh Kulkarni']);
  expect(await found({ q: 'gokhale' })).toEqual(['Meera Kulkarni']);
  for (const q of [
    'Smt. Meera Kulkarni',
    'Late Smt Meera',
    'स्व.सौ. मीरा',
    'ગં.સ્વ. મીરા',
    'डॉ. मीरा',
    'Pandit. Meera',
  ])
    expect(await found({ q }), q).toEqual(['Meera Kulkarni']);
  expect(await found({ q: 'Pandit Meera' })).toEqual([]);
  expect(await found({ q: 'doctor wai' })).toEqual(['Suresh Kulkarni']);
  expect(await found({ area: 'kothrud', occupation: 'Doctor' })).toEqual(['Suresh Kulkarni']);
  for (const query of [
    { q: 'pilot' },
    { occupation: 'Pilot' },
    { q: '5550100001' },
    { q: 'tulsi' },
    { q: '%' },
  ])
    expect(await found(query)).toEqual([]);
  const suggested = async (query) => (await ok(reader.get(`/api/directory/suggestions?${query}`))).items;
  expect(await suggested('by=occupation')).toEqual([{ value: 'Doctor', count: 46 }]);
  expect(await suggested('by=area&area=Aundh&q=kulkarni')).toEqual([{ value: 'Kothrud', count: 2 }]);

  const first = await search({});
  const second = await search({ cursor: first.next });
  expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size).toBe(47);
  expect(second.next).toBeNull();
  expect(Buffer.from(first.next, 'base64url').toString()).not.toMatch(/doctor/i);
  expect((await reader.get('/api/directory?cursor=nonsense')).body.code).toBe('cursorInvalid');

  const entry = await entryOf(people[0]);
  expect(entry.body).toMatchObject({
    person: { hasPhone: true, address: null },
    household: [{ name: 'Meera Kulkarni', occupation: null }],
  });
  expect(entry.text + JSON.stringify(second)).not.toContain('5550100001');
  for (const person of people.slice(2)) expect((await entryOf(person)).status).toBe(404);
});

test('a number shows on a tap, under a daily cap, and is recorded until the purge', async () => {
  await set({ phonesPerDay: 2 });
  const { people } = await addHousehold(
    site,
    [1, 2, 3, 4].map((n) => ({
      name: `Caller ${n}`,
      phone: `+91555020000${n}`,
      ...showsAll,
      showsPhone: +(n < 4),
    })),
  );
  const tap = ({ id }) => reader.post(`/api/directory/people/${id}/phone`);
  expect((await tap(people[3])).status).toBe(404);
  expect(await ok(tap(people[0]))).toEqual({ phone: '+915550200001', left: 1 });
  const atOnce = await Promise.all([tap(people[1]), tap(people[2])]);
  expect(atOnce.map(({ status }) => status).sort()).toEqual([200, 429]);
  expect(atOnce.find(({ status }) => status === 429).body.detail).toContain('limit of 2 numbers');
  expect(await ok(tap(people[0]))).toEqual({ phone: '+915550200001', left: 0 });
  expect(await site.logged('directory.capReached')).toHaveLength(1);
  const seen = async () => (await ok(reader.post('/api/account/data'))).directory.numbersSeen;
  expect(await seen()).toMatchObject([{ name: 'Caller 1' }, {}]);

  await change((tx) =>
    tx.db
      .updateTable('phoneViews')
      .set({ day: '2020-01-01', openedAt: fromNow(-2 * DAY) })
      .execute(),
  );
  expect((await ok(tap(people[2]))).left).toBe(1);
  await directory.purge(site.services, fromNow(-DAY));
  expect(await seen()).toMatchObject([{ name: 'Caller 3' }]);
});

test('who may choose for whom, and what a choice covers', async () => {
  const { people } = await addHousehold(
    site,
    [
      { name: 'Vinod Rao', account: true, birthDate: '1970-03-09' },
      { name: 'Lata Rao', account: true, relation: 'spouse', phone: '+915550300002' },
      { name: 'Uday Rao', account: true, relation: 'sibling' },
      { name: 'Kamala Rao', relation: 'parent', phone: '+915550300002' },
      {
        name: 'Tara Rao',
        relation: 'child',
        birthDate: fromNow(-3000 * DAY).slice(0, 10),
        phone: '+915550300005',
      },
    ],
    { address: '9 Neem Road' },
  );
  const [father, mother, uncle, grandmother, child] = people;
  const shown = async (person) => (await ok(entryOf(person))).person;

  const body = { isListed: true, ...everything };
  const preview = await ok(father.client.post('/api/people/me/listing/preview', body));
  expect(preview.person).toMatchObject({ address: '9 Neem Road', birthday: '03-09', hasPhone: true });
  expect((await entryOf(father)).status).toBe(404);
  const { version } = await listingOf(father.client, father);
  for (const _ of [1, 2]) await ok(choose(father.client, father, { ...everything, version }));
  expect(await ok(entryOf(father))).toEqual(preview);
  expect((await choose(father.client, father, { version })).body.code).toBe('editConflict');

  for (const other of [father.client, secretary])
    expect((await choose(other, mother)).body.code).toBe('listingIsTheirOwn');
  expect((await choose(reader, grandmother)).status).toBe(404);
  for (const other of [uncle.client, secretary])
    expect((await choose(other, child)).body.code).toBe('listingNeedsParent');
  await ok(choose(mother.client, child, everything));
  expect(await shown(child)).toMatchObject({ hasPhone: false, birthday: null, address: '9 Neem Road' });
  expect((await listingOf(mother.client, child)).choices.showsPhone).toBe(false);

  const shared = await choose(father.client, grandmother, { showsPhone: true });
  expect(shared.body.errors).toMatchObject([{ field: 'showsPhone', code: 'numberIsAnothers' }]);
  expect((await choose(secretary, grandmother, { vouchedById: child.id })).status).toBe(400);
  await ok(choose(secretary, grandmother, { vouchedById: uncle.id }));
  expect((await listingOf(father.client, grandmother)).vouchedBy).toBe('Uday Rao');
  expect((await shown(father)).address).toBeNull();

  for (const [person, told] of [
    [grandmother, uncle],
    [child, mother],
    [father, father],
  ]) {
    await ok(secretary.post(`/api/admin/people/${person.id}/listing/take-down`, { reason: 'On request' }));
    expect((await entryOf(person)).status).toBe(404);
    await site.mailbox.waitFor(told.client.email, new RegExp(`${person.name} was taken out`));
  }
  const notices = async () => (await father.client.get('/api/notices')).text;
  expect(await notices()).toContain('was taken out');
  await ok(choose(father.client, father, everything));
  expect(await notices()).not.toContain('was taken out');

  await ok(site.admin.patch(`/api/admin/accounts/${father.client.id}`, { phone: '+915550300009' }));
  expect(await shown(father)).toMatchObject({ hasPhone: false, address: '9 Neem Road' });
  const other = await addHousehold(site, [{ name: 'Host Rao' }], { address: '1 New Street' });
  await change((tx) => updatePerson(tx, father.id, { householdId: other.id }));
  expect((await shown(father)).address).toBeNull();
});

test('someone who was vouched for is asked on joining, and a merge lists nobody who has a log-in', async () => {
  const [newcomer, joiner] = [await site.member(), await site.member()];
  const { people } = await addHousehold(site, [
    { name: 'Voucher Sen' },
    { name: 'Twice Sen' },
    { name: 'Later Sen', account: joiner },
  ]);
  const [voucher, twice, later] = people;
  await change((tx) => updatePerson(tx, later.id, { ...showsAll, vouchedById: voucher.id }));
  await ok(choose(secretary, twice, { vouchedById: voucher.id }));
  const { id } = await listingOf(newcomer, { id: 'me' });
  await change(async (tx) => mergePeople(tx, await readPerson(tx.db, id), await readPerson(tx.db, twice.id)));
  expect((await entryOf(twice)).status).toBe(404);
  expect([await isAsked(newcomer), await isAsked(joiner)]).toEqual([true, true]);

  await change((tx) => erasePerson(tx, site.admin, voucher));
  expect(await isAsked(joiner)).toBe(true);
  await ok(choose(joiner, later));
  expect(await isAsked(joiner)).toBe(false);
});

test('a relative cannot list someone whose account was deleted, and the committee can', async () => {
  const { people } = await addHousehold(site, [
    { name: 'Staying Rao', account: true },
    { name: 'Leaving Rao', account: true },
  ]);
  const [staying, leaving] = people;
  await ok(site.admin.delete(`/api/admin/accounts/${leaving.accountId}`));
  expect((await choose(staying.client, leaving)).body.code).toBe('listingAfterLeaving');
  expect((await entryOf(leaving)).status).toBe(404);
  await ok(choose(secretary, leaving, { vouchedById: staying.id }));
  await ok(entryOf(leaving));
});

test('a photo is served through the policy, and its file goes with it', async () => {
  const { people } = await addHousehold(site, [
    { name: 'Nina Das', account: true },
    { name: 'Ravi Das', account: true },
    { name: 'Old Das' },
    { name: 'Old Dass' },
  ]);
  const [owner, relative, elder, duplicate] = people;
  const send = async (client, { id }, content) =>
    client.upload(`/api/people/${id}/photo`, content ?? (await anyPhoto()), { method: 'PUT' });
  const get = (client) => client.get(`/api/people/${owner.id}/photo`);
  const stored = async () =>
    (await Readable.from(site.services.files.keys()).toArray()).filter((key) => key.startsWith('people/'));

  expect((await send(relative.client, owner)).status).toBe(403);
  expect((await send(owner.client, owner, Buffer.from('no picture'))).body.code).toBe('notAnImage');
  for (const person of [owner, owner, elder, duplicate]) await ok(send(owner.client, person));
  await expect.poll(stored).toHaveLength(3);
  expect([...(await filesInUse(site.services, site.services.db, 'backedUp'))]).toEqual(
    expect.arrayContaining(await stored()),
  );
  const { photo } = (await ok(owner.client.post('/api/account/data'))).directory;
  expect(await sharp(Buffer.from(photo.split(',')[1], 'base64')).metadata()).toMatchObject({
    width: 240,
    height: 240,
  });

  for (const client of [relative.client, secretary]) expect((await get(client)).status).toBe(200);
  await ok(choose(owner.client, owner));
  expect((await get(reader)).status).toBe(404);
  await ok(choose(owner.client, owner, { showsPhoto: true }));
  expect((await get(reader)).status).toBe(200);
  await set({ hasDirectory: false });
  expect([(await get(reader)).status, (await get(relative.client)).status]).toEqual([404, 200]);

  await change(async (tx) =>
    mergePeople(tx, await readPerson(tx.db, duplicate.id), await readPerson(tx.db, elder.id)),
  );
  await expect.poll(stored).toHaveLength(2);
  await change(async (tx) => erasePerson(tx, site.admin, await readPerson(tx.db, elder.id)));
  await ok(owner.client.post('/api/account/deletion', { password: owner.client.password }));
  await expect.poll(stored).toEqual([]);
  expect((await readPerson(site.services.db, owner.id)).photoId).toBeNull();
});
