import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { eventBody, setEvent } from '../../../../test/support/events.ts';
import { addChild, handoverToken, setAvailability } from '../../../../test/support/matchmaking.ts';
import { addMeet, arrive, enter, entryOf, freeze } from '../../../../test/support/meet.ts';
import { openSite } from '../../../../test/support/site.ts';
import { badgePath, serialAfter, seriesOf } from '../../../shared/matrimony/meet/serials.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { readPersonOfAccount } from '../../core/people/queries.ts';
import { shownEntries } from './shown.ts';

const codeOf = ({ body }) => body.errors?.[0].code ?? body.code;

test('the two series never meet, however long they grow', () => {
  const series = ['Female', 'Male'].map((gender) =>
    Array.from({ length: 1500 }, (_, given) => serialAfter(gender, given)),
  );
  expect(new Set(series.flat()).size).toBe(3000);
  expect(series.map((serials) => [...new Set(serials.map(seriesOf))])).toEqual([['Female'], ['Male']]);
  expect(series[0].slice(398, 400)).toEqual([499, 1101]);
});

test('a meet from registration to the desk, with numbers that are never given twice', async () => {
  const site = await openSite();
  const [convenor, secretary] = [
    await site.withRoles(['convenor']),
    await site.withRoles(['secretary', 'treasurer']),
  ];
  const [zara, kavya, leela] = [
    await site.bride({ name: 'Zarina Vora' }),
    await site.bride({ name: 'Kavyashri Joshi' }),
    await site.bride({ name: 'Leelavati Rao' }),
  ];
  const [rohan, tarun] = [
    await site.groom({ name: 'Rohanraj Shah' }),
    await site.groom({ name: 'Tarunesh Jain' }),
  ];
  const details = eventBody({ capacity: 5, adultFeePaise: 30_000, guestFeePaise: 10_000 });
  const [id, admin] = ['meet', '/api/admin/meets/meet'];
  const own = ({ profileId }) => `/api/meets/${id}/entries/${profileId}`;
  const seen = async (person) => (await ok(person.get(`/api/meets/${id}`))).candidates[0];
  const shown = async () =>
    (await shownEntries(site.services.db, id).select('serial').orderBy('serial').execute()).map(
      ({ serial }) => serial,
    );
  const search = (q) => ok(convenor.get(`${admin}/entries?q=${encodeURIComponent(q)}`));

  for (const [bookletClosesOn, code] of [
    ['2027-02-30', 'dateInvalid'],
    ['2001-01-01', 'bookletClosesInPast'],
    ['2999-01-01', 'bookletClosesAfterMeet'],
  ])
    expect(codeOf(await convenor.put(admin, { ...details, bookletClosesOn }))).toBe(code);
  await ok(convenor.put(admin, details));
  await ok(convenor.put(admin, details));
  const { version } = await ok(convenor.get(admin));
  await ok(convenor.put(admin, { ...details, version, bookletClosesOn: fromNow(2 * DAY).slice(0, 10) }));
  expect(codeOf(await convenor.put(admin, { ...details, version }))).toBe('editConflict');

  // Consents start off, and nobody acts for a profile that is not theirs.
  const first = await ok(zara.put(own(zara), { companions: 2 }));
  expect(first).toMatchObject({
    state: 'registered',
    serial: null,
    booklet: false,
    stage: false,
    screenPhoto: false,
  });
  expect(await seen(zara)).toMatchObject({ fee: { owedPaise: 50_000 }, pass: { heads: 3 } });
  expect(codeOf(await zara.put(own(kavya), {}))).toBe('meetProfileNotYours');
  expect(codeOf(await zara.put(own(zara), { companions: 11 }))).toBe('companionsInvalid');
  await enter(zara, id, { companions: 2 });
  expect(codeOf(await zara.put(own(zara), { companions: 2, version: first.version }))).toBe('editConflict');
  const noPhotos = { bookletPhoto: false, screenPhoto: false };
  expect(await enter(kavya, id, { booklet: false, bookletPhoto: true, stage: false })).toMatchObject(
    noPhotos,
  );
  await enter(kavya, id);
  expect((await enter(tarun, id, { companions: 1 })).state).toBe('waiting');

  await Promise.all([freeze(site, id), enter(rohan, id), freeze(site, id), enter(rohan, id)]);
  expect(await shown()).toEqual([101, 102, 501]);
  expect((await seen(kavya)).entry).toMatchObject({ serial: 101, isLate: false });
  expect(await seen(tarun)).toMatchObject({
    entry: { serial: null },
    place: 1,
    pass: null,
    fee: { owedPaise: 0 },
  });
  const { id: waitingId } = await entryOf(site, id, tarun.profileId);
  expect(
    codeOf(await convenor.put(`/api/admin/meet-entries/${waitingId}/arrival`, { isArrived: true })),
  ).toBe('meetCannotArrive');

  for (const path of [
    `/api/meets/${id}`,
    '/api/meets',
    `/api/admin/calendar/events/${id}`,
    '/api/admin/logs',
  ])
    expect((await secretary.get(path)).text).not.toMatch(/Zarina|Kavyashri|Rohanraj|rofile 10/);

  // A withdrawal seats whoever waits, and an erased number is not given again.
  await ok(zara.delete(own(zara)));
  expect((await seen(tarun)).entry).toMatchObject({ state: 'registered', serial: 502, isLate: true });
  expect(await ok(zara.put(own(zara), {}))).toMatchObject({ serial: 102, booklet: false });
  await ok(site.admin.delete(`/api/admin/accounts/${zara.id}`));
  expect((await search('leelavati')).others).toMatchObject([{ name: 'Leelavati Rao' }]);
  const word = { profileId: leela.profileId, stage: true, givenBy: 'Her aunt', way: 'inPerson' };
  expect((await ok(convenor.post(`${admin}/entries`, word))).told).toHaveLength(1);
  expect((await ok(convenor.post(`${admin}/entries`, word))).told).toHaveLength(0);
  expect((await seen(leela)).entry).toMatchObject({
    serial: 103,
    isLate: true,
    word: { givenBy: 'Her aunt' },
  });

  for (const q of ['१०३', `https://example.org${badgePath(id, 103)}`, 'leela'])
    expect((await search(q)).rows).toMatchObject([{ name: 'Leelavati Rao', owedPaise: 30_000 }]);
  expect((await search(badgePath('other', 103))).rows).toEqual([]);
  await arrive(site, id, leela.profileId);
  await arrive(site, id, rohan.profileId);
  await arrive(site, id, rohan.profileId, false);
  expect((await ok(convenor.get(admin))).counts).toMatchObject({
    registered: { Female: 2, Male: 2 },
    booklet: { Female: 1, Male: 2 },
    arrived: { Female: 1, Male: 0 },
  });
  expect((await convenor.post(`${admin}/sheet`, { format: 'csv' })).text).toMatch(
    /103,Leelavati Rao,.*Registered,0,No,No,Yes,No,Yes,Yes,300/,
  );

  await ok(site.admin.post(`/api/admin/profiles/${rohan.profileId}/suspend`, { reason: 'Checking' }));
  expect(await shown()).toEqual([101, 103, 502]);
  expect((await seen(rohan)).entry).toMatchObject({ state: 'hidden', serial: 501 });

  // After the end, a consent can only be taken back.
  await setEvent(site, id, { startsAt: fromNow(-2 * DAY), endsAt: fromNow(-DAY) });
  expect((await enter(kavya, id, { booklet: false })).booklet).toBe(false);
  expect(codeOf(await kavya.put(own(kavya), { booklet: true }))).toBe('eventIsOver');
});

test('a parent’s children are registered apart, and follow a pause, a match and a handover', async () => {
  const site = await openSite();
  const id = await addMeet(site);
  const [parent, candidate] = [await site.groom(), await site.member()];
  const child = await addChild(site, parent);
  const asChild = { put: parent.put, profileId: child.profileId };
  await enter(parent, id);
  await enter(asChild, id, { companions: 1 });
  await ok(setAvailability(child, 'paused'));
  await freeze(site, id);
  expect(await entryOf(site, id, child.profileId)).toMatchObject({ state: 'hidden', serial: null });
  await ok(setAvailability(child, 'open'));
  const { serial } = await entryOf(site, id, child.profileId);
  expect(serial).not.toBeNull();

  await ok(
    candidate.post('/api/handovers', {
      ...(await handoverToken(parent, child.profileId)),
      declaration: true,
    }),
  );
  expect((await ok(candidate.get(`/api/meets/${id}`))).candidates).toMatchObject([
    { entry: { serial, companions: 1, booklet: false, stage: false, screenPhoto: false } },
  ]);
  expect(codeOf(await parent.put(`/api/meets/${id}/entries/${child.profileId}`, {}))).toBe(
    'meetProfileNotYours',
  );
  expect((await entryOf(site, id, parent.profileId)).booklet).toBe(true);
  await ok(setAvailability(parent, 'engaged'));
  expect((await entryOf(site, id, parent.profileId)).state).toBe('withdrawn');

  // A pause keeps the seats only until the profile is closed, or its candidate dies.
  const late = await site.bride({ managedBy: 'self' });
  await enter(late, id);
  await ok(setAvailability(late, 'paused'));
  for (const availability of ['paused', 'married'])
    await ok(setAvailability({ put: candidate.put, profileId: child.profileId }, availability));
  expect((await entryOf(site, id, child.profileId)).state).toBe('withdrawn');
  expect((await entryOf(site, id, late.profileId)).state).toBe('hidden');
  const person = await readPersonOfAccount(site.services.db, late.id);
  await ok(site.admin.post(`/api/admin/people/${person.id}/death`, {}));
  expect((await entryOf(site, id, late.profileId)).state).toBe('withdrawn');
});
