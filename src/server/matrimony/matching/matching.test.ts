import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';
import { seededRandom } from '../../platform/seeded-random.ts';

async function couple(his = {}, hers = {}) {
  const site = await openSite({ env: { SMTP_URL: '' } });
  return { site, groom: await site.groom(his), bride: await site.bride(hers) };
}

const matchOf = (viewer, { profileId }) => ok(viewer.get(`/api/profiles/${profileId}/match`));
const edit = (person, changes) => ok(person.patch(`/api/profiles/${person.profileId}`, changes));
const cardsOf = async (viewer, query = {}) =>
  (await ok(viewer.get(`/api/profiles?${new URLSearchParams(query)}`))).items;
const resultsOf = ({ results }) => Object.fromEntries(results.map(({ name, result }) => [name, result]));

const answered = {
  educationLevel: 'graduate',
  maritalStatus: 'neverMarried',
  diet: 'jain',
  manglik: 'notManglik',
};

test('each preference is judged alike from both sides, and on the cards', async () => {
  const { groom, bride } = await couple({}, { ...answered, location: 'Vashi, Navi Mumbai' });
  const [{ age }] = await cardsOf(groom);
  const justMet = {
    ...{
      ageMin: age,
      ageMax: age,
      heightMin: 64,
      heightMax: 64,
      place: 'Pune, मुंबई',
      education: 'graduate',
      incomeMin: 6.5,
    },
    ...{ maritalStatus: ['neverMarried'], diet: ['vegan', 'jain'], manglik: ['notManglik'] },
  };
  const justMissed = {
    ...{ ageMin: age + 1, heightMax: 63, place: 'Pune', education: 'postgraduate', incomeMin: 6.6 },
    ...{ maritalStatus: ['divorced'], diet: ['vegan'], manglik: ['manglik'] },
  };

  for (const [wanted, result, met] of [
    [justMet, 'met', 8],
    [justMissed, 'missed', 0],
  ]) {
    await ok(groom.put('/api/preferences', wanted));
    expect(await ok(groom.get('/api/preferences'))).toEqual({ ...wanted, version: expect.any(String) });
    const [his, hers] = [await matchOf(groom, bride), await matchOf(bride, groom)];
    expect(Object.values(resultsOf(his.yours))).toEqual(Array(8).fill(result));
    expect([hers.theirs, hers.yours]).toEqual([his.yours, { wanted: {}, results: [] }]);
    expect((await cardsOf(groom))[0].fit).toEqual({ yoursMet: met, yours: 8, theirsMet: 0, theirs: 0 });
    expect((await cardsOf(bride, { sort: 'fit' }))[0].fit).toEqual({
      yoursMet: 0,
      yours: 0,
      theirsMet: met,
      theirs: 8,
    });
  }
  await ok(groom.put('/api/preferences', { diet: [], place: '' }));
  expect((await cardsOf(groom))[0].fit).toBeUndefined();
});

test('an answer that was not given is unknown: not met, and not let through by a filter', async () => {
  const { groom, bride } = await couple();
  const wanted = { education: 'school', maritalStatus: 'neverMarried', diet: 'jain', manglik: 'notManglik' };
  await ok(groom.put('/api/preferences', wanted));
  for (const fit of [(await matchOf(groom, bride)).yours, (await matchOf(bride, groom)).theirs])
    expect(Object.values(resultsOf(fit))).toEqual(Array(4).fill('unknown'));
  expect((await cardsOf(groom))[0].fit).toMatchObject({ yoursMet: 0, yours: 4 });
  for (const filter of Object.entries(wanted)) expect(await cardsOf(groom, [filter])).toEqual([]);
});

test("the gotra rule follows the association's spellings, and unknown stays unknown", async () => {
  const { site, groom, bride } = await couple({ gotra: 'Kashyap', mothersGotra: 'Garg' });
  await ok(site.admin.patch('/api/admin/settings', { gotras: 'Kashyap, Kasyapa, कश्यप\nGarg, गर्ग\nAtri' }));
  expect(await ok(groom.get('/api/gotras'))).toEqual({ names: ['Kashyap', 'Garg', 'Atri'] });

  for (const [gotraRule, gotra, mothersGotra, verdict] of [
    ['none', 'Kashyap', 'Garg', undefined],
    ['own', ' KASHYAP gotra', '', 'clash'],
    ['own', 'कश्यप', '', 'clash'],
    ['own', 'Garg', 'Kashyap', 'clear'],
    ['own', 'Not known', 'Garg', 'unknown'],
    ['own', 'કશ્યપ', '', 'clash'],
    ['ownAndMothers', 'गर्ग', '', 'clash'],
    ['ownAndMothers', 'Not known', 'Kasyapa', 'clash'],
    ['ownAndMothers', 'Atri', 'Garg', 'clash'],
    ['ownAndMothers', 'Atri', 'Vatsa', 'clear'],
    ['ownAndMothers', 'Atri', '', 'unknown'],
  ]) {
    await ok(site.admin.patch('/api/admin/settings', { gotraRule }));
    await edit(bride, { gotra, mothersGotra });
    for (const [viewer, other] of [
      [groom, bride],
      [bride, groom],
    ]) {
      const row = `${gotraRule}, ${gotra}, ${mothersGotra}`;
      expect((await matchOf(viewer, other)).gotra, row).toBe(verdict);
      expect((await cardsOf(viewer))[0].gotraClash, row).toBe(verdict === 'clash');
      expect(await cardsOf(viewer, { gotra: 'noClash' }), row).toHaveLength(verdict === 'clash' ? 0 : 1);
    }
  }
  for (const person of [groom, bride]) await edit(person, { gotra: 'Not known', mothersGotra: 'पता नहीं' });
  expect((await matchOf(groom, bride)).gotra).toBe('unknown');
});

test('guna milan is the same from both sides, needs a birth time or a kundli, and can be switched off', async () => {
  const { site, groom, bride } = await couple({ birthDate: '1993-08-02' });
  const horoscope = async () => (await ok(groom.get(`/api/profiles/${bride.profileId}`))).horoscope;
  const { yours, theirs, score } = (await matchOf(groom, bride)).gunaMilan;
  expect((await matchOf(bride, groom)).gunaMilan).toEqual({ yours: theirs, theirs: yours, score });
  expect(score.parts.map(({ outOf }) => outOf)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(score.total).toBe(score.parts.reduce((sum, { points }) => sum + points, 0));
  // Two days before the new moon of 17 April 1996, the Moon was in Purva Bhadrapada.
  expect(theirs).toMatchObject({ nakshatra: 25, source: 'calculated' });
  expect(await horoscope()).toEqual(theirs);

  await edit(bride, { birthTime: 'Not known' });
  expect((await matchOf(groom, bride)).gunaMilan).toEqual({ yours, theirs: null, score: null });
  expect(await horoscope()).toBeUndefined();

  for (const person of [groom, bride]) await edit(person, { kundliNakshatra: 1, kundliPada: 2 });
  expect(await horoscope()).toMatchObject({ rashi: 1, nakshatra: 1, pada: 2, source: 'kundli' });
  // The same birth star agrees in everything but nadi.
  expect((await matchOf(groom, bride)).gunaMilan.score.total).toBe(28);

  await ok(site.admin.patch('/api/admin/settings', { gunaMilan: false }));
  expect([(await matchOf(groom, bride)).gunaMilan, await horoscope()]).toEqual([undefined, undefined]);
});

test('the longest texts in any script fit in an index entry, and are found', async () => {
  const { groom, bride } = await couple(answered, answered);
  // At random, since PostgreSQL would compress a repeated letter.
  const random = seededRandom(1);
  const wanted = {
    ...{ ageMin: 18, ageMax: 99, heightMin: 40, heightMax: 90, education: 'school', incomeMin: 1 },
    maritalStatus: 'neverMarried,divorced,widowed,awaitingDivorce',
    diet: 'vegetarian,jain,eggetarian,nonVegetarian,vegan',
    manglik: 'notManglik,partlyManglik,manglik',
  };
  const range = (first, count) =>
    Array.from({ length: count }, (_, index) => String.fromCodePoint(first + index));
  // Devanagari, Gujarati, Telugu, and letters that become two or more when they are folded.
  for (const letters of [
    range(0x915, 30),
    range(0xa95, 20),
    range(0xc15, 20),
    [...'\u09dc\u09dd\u09df\u0a59\u0a5a\u0a5b\u0b5c\u0b5d'],
    range(0x3300, 80),
  ]) {
    const word = (length) => Array.from({ length }, () => random.pick(letters)).join('');
    const places = Array.from({ length: 10 }, () => word(19));
    const name = word(200);
    await ok(bride.put('/api/preferences', { ...wanted, place: places.join(',') }));
    await edit(bride, { name, location: places.join(','), gotra: word(200), mothersGotra: word(200) });
    expect(await cardsOf(groom, { q: name.slice(0, 20) })).toHaveLength(1);

    for (const place of [places[0], places[9]]) {
      await edit(groom, { location: place });
      const [hers, his] = [(await matchOf(bride, groom)).yours, (await matchOf(groom, bride)).theirs];
      expect([resultsOf(hers).place, resultsOf(his).place], place).toEqual(['met', 'met']);
    }
  }
});
