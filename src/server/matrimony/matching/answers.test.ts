import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { itemsOf, setAvailability, withoutMail } from '../../../../test/support/matchmaking.ts';
import { openSite } from '../../../../test/support/site.ts';

const edit = (person, changes) => ok(person.patch(`/api/profiles/${person.profileId}`, changes));
const found = async (viewer, query) =>
  (await itemsOf(viewer, `/api/profiles?${new URLSearchParams(query)}`)).length;

async function couple(hers = {}) {
  const site = await openSite(withoutMail);
  return { site, groom: await site.groom(), bride: await site.bride(hers) };
}

test('with no list of its own, gotras are clear only when plainly different, in the panel and the filter', async () => {
  const { site, groom, bride } = await couple();
  await ok(site.admin.patch('/api/admin/settings', { gotraRule: 'own' }));
  expect((await ok(groom.get('/api/gotras'))).names).toContain('Kashyap');
  async function expectVerdict(his, verdict, answers) {
    await edit(groom, { gotra: his });
    for (const gotra of answers) {
      await edit(bride, { gotra });
      for (const [viewer, other] of [
        [groom, bride],
        [bride, groom],
      ]) {
        const match = await ok(viewer.get(`/api/profiles/${other.profileId}/match`));
        const passes = await found(viewer, { gotra: 'noClash' });
        expect([match.gotra, passes], `${his}, ${gotra}`).toEqual([verdict, verdict === 'clash' ? 0 : 1]);
      }
    }
  }
  await expectVerdict('Kashyap', 'clash', [
    'Kashyapa',
    'Kashyap (Kashyapa)',
    'Kashyapa Rishi',
    'Kasyapasa gothram',
    'काश्यप ऋषि',
    'కశ్యప',
    'Garg / Kashyap',
    'Kashyap Brahmin',
  ]);
  await expectVerdict('Bharadwaj', 'clash', ['Bharadwaja', 'Bhardwaj', 'ભારદ્વાજ']);
  await expectVerdict('Vishnuvardhana', 'clash', ['Vishnu Vardhan']);
  await expectVerdict('Chordia', 'clash', ['Chordiya', 'चोरडिया']);
  await expectVerdict('Kashyap', 'unknown', [
    'Not sure',
    "Don't know",
    'pata nahi',
    'N/A',
    '?',
    'माहीत नाही',
    'Father will tell',
    'Brahmin',
    'Garg, maybe',
    'Kashyal',
    'Unkown',
    'Dunno',
    'Nill',
    'Agarwal',
    'Chordia',
    'کشیپ',
  ]);
  await expectVerdict('Vatsa', 'unknown', ['Srivatsa']);
  await expectVerdict('Kashyap', 'clear', ['Kaushik', 'Bharadwaja Rishi', 'गर्ग']);
  await expectVerdict('Bansal', 'clear', ['Kansal']);

  await ok(site.admin.patch('/api/admin/settings', { gotras: 'Bhrigu\nBhargav\nKashyap, Shiv\nChordia' }));
  await expectVerdict('Kashyap', 'clear', ['Chordia']);
  await expectVerdict('Bhrigu', 'clear', ['Bhargav']);
  await expectVerdict('Shiv', 'clash', ['काश्यप']);
});

test('a place finds the town that was meant, as a filter and as a preference', async () => {
  const { groom, bride } = await couple();
  for (const [location, finds, misses] of [
    ['Delhi', ['New Delhi', 'Delhi NCR', 'नई दिल्ली'], ['New York']],
    ['New Delhi - 110001', ['Delhi'], []],
    ['Pune', ['Pune City', 'Pune, Maharashtra', 'Pune Maharashtra India', 'Pune (MH)', 'Surat or Pune'], []],
    ['Nagpur, Maharashtra', ['Nagpur', 'Maharashtra'], ['Pune, Maharashtra', 'पुणे, महाराष्ट्र', 'Pune City']],
    ['Nagpur, Mah.', ['Nagpur'], ['Pune, Mah.']],
    ['Austin, Texas', ['Austin', 'Texas'], ['Dallas, Texas']],
    ['Ottawa, Ontario', ['Ottawa'], ['Toronto, Ontario']],
    ['Delhi', ['N. Delhi'], []],
    ['Palghat', ['Palakkad'], ['Palghar']],
    ['Mangalore', ['Mangaluru'], ['Bengaluru']],
    ['Aurangabad', ['Chhatrapati Sambhajinagar', 'छत्रपती संभाजीनगर', 'Sambhaji Nagar'], []],
    ['Pune Road, Nashik', ['Nasik'], ['Pune']],
    ['Mira Road, Thane', ['Mira Road'], []],
    ['Mumbai', ['Bombay'], ['Navi Mumbai']],
  ]) {
    await edit(bride, { location });
    for (const place of [...finds, ...misses]) {
      await ok(groom.put('/api/preferences', { place }));
      const { theirs } = await ok(bride.get(`/api/profiles/${groom.profileId}/match`));
      expect([await found(groom, { place }), theirs.results[0].result], `${place} for ${location}`).toEqual(
        finds.includes(place) ? [1, 'met'] : [0, 'missed'],
      );
    }
  }
});

test('the suggested towns are those of the profiles in sight', async () => {
  const { site, groom } = await couple({ location: 'Kothrud, Pune, Maharashtra' });
  await site.bride({ location: 'Pune' });
  await site.groom({ location: 'Surat' });
  const [paused, blocker] = [
    await site.bride({ location: 'Akola' }),
    await site.bride({ location: 'Rajkot' }),
  ];
  const towns = async () => (await ok(groom.get('/api/places'))).names.sort();
  expect(await towns()).toEqual(['Akola', 'Pune', 'Rajkot']);
  await ok(setAvailability(paused, 'paused'));
  await ok(blocker.post('/api/blocks', { profileId: groom.profileId }));
  expect(await towns()).toEqual(['Pune']);
});

test('a search takes parts of a name in any order and an age in words, and counts the shortlist apart', async () => {
  const { groom, bride } = await couple({ name: 'Priya Ramesh Deshmukh' });
  const [{ age }] = await itemsOf(groom, '/api/profiles');
  const finding = [
    'priya desh',
    'Deshmukh, Pri',
    'Priya R. Deshmukh',
    'प्रिया देश',
    `${age} years`,
    `${age}yrs`,
    `${age}-year-old`,
    'Dr. Priya Deshmukh',
    'Kumari Priya',
    'कु. प्रिया',
    `age ${age}`,
    `${age} वर्षे`,
    `priya ${age}`,
    `${age - 1} to ${age + 1}`,
  ];
  for (const q of finding) expect(await found(groom, { q }), q).toBe(1);
  for (const q of ['priya shah', `${age + 1} years`, `priya ${age + 1}`, 'years', 'Kumari'])
    expect(await found(groom, { q }), q).toBe(0);

  await ok(groom.put(`/api/shortlist/${bride.profileId}`));
  expect(await ok(groom.get('/api/profile-count?place=Pune'))).toEqual({ total: 0, onShortlist: 1 });
  expect(await ok(groom.get('/api/profile-count?place=Surat'))).toEqual({ total: 0, onShortlist: 0 });
});

test('older preferences or an older note do not overwrite newer ones', async () => {
  const { groom, bride } = await couple();
  await ok(groom.put(`/api/shortlist/${bride.profileId}`));
  for (const [path, field] of [
    ['/api/preferences', 'place'],
    [`/api/shortlist/${bride.profileId}/note`, 'note'],
  ]) {
    const { version } = await ok(groom.get(path));
    await ok(groom.put(path, { [field]: 'Pune', version }));
    expect((await groom.put(path, { [field]: 'Surat', version })).body.code).toBe('editConflict');
    const newer = await ok(groom.get(path));
    expect(newer[field]).toBe('Pune');
    await ok(groom.put(path, { [field]: 'Surat', version: newer.version }));
  }
});

test('a doubtful partner number is questioned, and closes nothing', async () => {
  const { site, groom, bride } = await couple();
  const [rival, leaver] = [await site.groom(), await site.bride()];
  const close = (person, partnerNumber) => setAvailability(person, 'married', { partnerNumber });
  await ok(close(groom, 1002));
  for (const [person, number] of [
    [rival, 9999],
    [rival, 1003],
    [rival, 1002],
    [bride, 1004],
    [leaver, 1001],
  ])
    expect((await close(person, number)).body.errors, String(number)).toMatchObject([
      { field: 'partnerNumber', code: 'partnerDoubtful' },
    ]);
  const married = async () => (await ok(site.admin.get('/api/admin/overview'))).couples.married;
  await ok(close(bride, 1001));
  expect(await married()).toBe(1);
  await ok(leaver.delete(`/api/profiles/${leaver.profileId}`));
  await ok(close(rival, 1004));
  expect(await married()).toBe(2);
});
