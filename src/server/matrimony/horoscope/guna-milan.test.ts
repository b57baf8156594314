import { afterEach, describe, expect, test, vi } from 'vitest';
import { kootas } from '../../../shared/matrimony/horoscope/kootas.ts';
import { MINUTE } from '../../../shared/platform/dates.ts';
import { gunaMilan } from './guna-milan.ts';
import { horoscopeOf } from './horoscope.ts';
import { siderealMoonAt } from './moon.ts';
import { nakshatraOf, vashyaAt } from './tables.ts';

const blank = { birthDate: '', birthTime: '', birthTimeZone: '', kundliNakshatra: '', kundliPada: '' };

function born(wallTime, birthTimeZone = '', kundli = {}) {
  return horoscopeOf({
    ...blank,
    birthDate: wallTime.slice(0, 10),
    birthTime: wallTime.slice(11),
    birthTimeZone,
    ...kundli,
  });
}

function declared(nakshatra, pada) {
  return horoscopeOf({ ...blank, kundliNakshatra: String(nakshatra), kundliPada: String(pada) });
}

const everyPada = Array.from({ length: 108 }, (_, index) =>
  declared(Math.floor(index / 4) + 1, (index % 4) + 1),
);

const named = (name) => everyPada.find((moon) => `${nakshatraOf(moon).name} ${moon.pada}` === name);
const pointsOf = (groom, bride) =>
  Object.fromEntries(gunaMilan(groom, bride).parts.map((part) => [part.name, part.points]));

describe('the Moon', () => {
  afterEach(() => vi.unstubAllEnvs());

  // The first four are from Drik Panchang, the last two from Swiss Ephemeris.
  test.each([
    ['2020-12-31T13:38', 90, 0.02],
    ['2020-12-31T19:49', 93.3333, 0.02],
    ['2022-01-24T23:08', 180, 0.02],
    ['2022-01-26T10:07', 200, 0.02],
    ['1960-03-15T04:30', 171.3015, 0.003],
    ['2000-01-01T17:30', 199.4705, 0.003],
  ])('at %s IST stands at %d°', (wallTime, expected, tolerance) => {
    const longitude = siderealMoonAt(new Date(`${wallTime}+05:30`));
    expect(Math.abs(longitude - expected)).toBeLessThan(tolerance);
    expect(born(wallTime).longitude).toBe(longitude);
  });

  test('gives the rashi, nakshatra and pada, counted from 1', () => {
    expect(born('1960-03-15 04:30')).toMatchObject({
      rashi: 6,
      nakshatra: 13,
      pada: 4,
      source: 'calculated',
    });
    expect(born('2000-01-01 17:30')).toMatchObject({
      rashi: 7,
      nakshatra: 15,
      pada: 4,
      source: 'calculated',
    });
  });

  test.each([
    ['winter abroad', '2000-01-01 07:00', 'America/New_York', '2000-01-01T12:00Z'],
    ['summer time', '1995-07-01 00:00', 'America/New_York', '1995-07-01T04:00Z'],
    ['no offset', '1995-01-10 09:00', 'Europe/London', '1995-01-10T09:00Z'],
    ['the morning the clocks changed', '1995-04-02 03:30', 'America/New_York', '1995-04-02T07:30Z'],
    ['a skipped time', '1995-04-02 02:30', 'America/New_York', '1995-04-02T07:30Z'],
    ['a repeated time', '1995-10-29 01:30', 'America/New_York', '1995-10-29T05:30Z'],
    ['a repeated time east of Greenwich', '2000-03-26 02:30', 'Australia/Sydney', '2000-03-25T15:30Z'],
    ['an offset since changed', '1980-06-01 12:00', 'Asia/Kathmandu', '1980-06-01T06:30Z'],
    ['an offset with seconds', '1970-06-01 12:00', 'Africa/Monrovia', '1970-06-01T12:44:30Z'],
    ["India's war time", '1944-06-01 12:00', '', '1944-06-01T05:30Z'],
  ])('reads the clock of the birthplace, wherever the server is: %s', (_, wallTime, zone, instant) => {
    for (const serverZone of ['UTC', 'America/Los_Angeles', 'Asia/Kolkata']) {
      vi.stubEnv('TZ', serverZone);
      expect(born(wallTime, zone).longitude).toBe(siderealMoonAt(new Date(instant)));
    }
  });

  test.each([
    ['1995-03-10 Not known', ''],
    ['1995-03-10', ''],
    ['1995-03-10 25:00', ''],
    ['1995-02-30 10:00', ''],
    ['1995-03-10 10:00', 'Asia/Nowhere'],
  ])('is unknown for %s %s', (wallTime, zone) => {
    expect(born(wallTime, zone)).toBeUndefined();
  });
});

describe('the boundary warning', () => {
  /** The first minute of 2021 at which the Moon has just passed a longitude. */
  function crossing(longitude) {
    const toGo = (instant) => (longitude - siderealMoonAt(new Date(instant)) + 360) % 360;
    let instant = Date.parse('2021-01-01');
    while (toGo(instant) > 1) instant += 60 * MINUTE;
    while (toGo(instant) <= 1) instant += MINUTE;
    return instant;
  }

  function warningsAround(longitude) {
    const instant = crossing(longitude);
    return [-32, -28, 0, 28, 32].map((minutes) => {
      const wallTime = new Date(instant + minutes * MINUTE).toISOString().slice(0, 16);
      return born(wallTime, 'UTC').nearBoundary;
    });
  }

  test.each([
    ['rashi', 90],
    ['nakshatra', 200],
    ['round of the zodiac', 0],
    ['vashya in Dhanu', 255],
    ['vashya in Makara', 285],
  ])('is given within 30 minutes of a new %s', (_, longitude) => {
    expect(warningsAround(longitude)).toEqual([false, true, true, true, false]);
  });

  test.each([
    ['a new pada', 10],
    ['the middle of a rashi with one vashya', 45],
  ])('is not given at %s, which changes no score', (_, longitude) => {
    expect(warningsAround(longitude)).not.toContain(true);
  });
});

describe("the family's kundli", () => {
  const rohini2 = { kundliNakshatra: '4', kundliPada: '2' };

  test.each(['2020-12-31 13:38', '2020-12-31 Not known'])('overrides a birth at %s', (wallTime) => {
    expect(born(wallTime, '', rohini2)).toEqual({
      longitude: 45,
      rashi: 2,
      nakshatra: 4,
      pada: 2,
      source: 'kundli',
      nearBoundary: false,
    });
  });

  test.each([{ kundliNakshatra: '4' }, { kundliPada: '2' }])('is left aside with only %o', (half) => {
    expect(born('2000-01-01 17:30', '', half)).toEqual(born('2000-01-01 17:30'));
    expect(born('2000-01-01 Not known', '', half)).toBeUndefined();
  });

  test('keeps every nakshatra and pada as declared, nine padas to a rashi', () => {
    for (const [index, moon] of everyPada.entries()) {
      expect(moon).toMatchObject({
        rashi: Math.floor(index / 9) + 1,
        nakshatra: Math.floor(index / 4) + 1,
        pada: (index % 4) + 1,
      });
    }
  });

  test.each([
    ['Mula 4', 'human'],
    ['Purva Ashadha 1', 'quadruped'],
    ['Shravana 1', 'quadruped'],
    ['Shravana 2', 'water'],
  ])('scores %s as %s', (name, vashya) => {
    expect(vashyaAt(named(name))).toBe(vashya);
  });

  test('does not lend its two exceptions to a calculated Moon', () => {
    expect(vashyaAt({ rashi: 9, longitude: 254.9 })).toBe('human');
    expect(vashyaAt({ rashi: 10, longitude: 284.9 })).toBe('quadruped');
  });
});

describe('guna milan', () => {
  // Worked out from the tables, not by running the code. The first four pairs go both ways round.
  test.each([
    ['Ashwini 1', 'Bharani 1', 33, [1, 2, 3, 2, 5, 5, 7, 8]],
    ['Bharani 1', 'Ashwini 1', 34, [1, 2, 3, 2, 5, 6, 7, 8]],
    ['Magha 1', 'Ashwini 1', 20.5, [1, 1.5, 3, 2, 5, 0, 0, 8]],
    ['Ashwini 1', 'Magha 1', 20, [1, 0, 3, 2, 5, 1, 0, 8]],
    ['Hasta 4', 'Pushya 2', 28, [0, 1.5, 1.5, 3, 1, 6, 7, 8]],
    ['Pushya 2', 'Hasta 4', 29, [1, 1.5, 1.5, 3, 1, 6, 7, 8]],
    ['Magha 1', 'Ashlesha 4', 15, [0, 1, 3, 0, 5, 6, 0, 0]],
    ['Ashlesha 4', 'Magha 1', 15, [1, 0, 3, 0, 5, 6, 0, 0]],
    ['Uttara Phalguni 1', 'Chitra 3', 17.5, [1, 0, 1.5, 0, 0, 0, 7, 8]],
    ['Jyeshtha 2', 'Ardra 1', 4, [1, 1, 1.5, 0, 0.5, 0, 0, 0]],
    ['Purva Ashadha 1', 'Shravana 2', 24.5, [1, 1, 1.5, 4, 3, 6, 0, 8]],
    ['Pushya 1', 'Vishakha 4', 19, [1, 1, 3, 1, 4, 1, 0, 8]],
  ])('gives a %s groom and a %s bride %d', (groom, bride, total, points) => {
    expect(gunaMilan(named(groom), named(bride))).toEqual({
      total,
      parts: kootas.map((name, index) => ({ name, points: points[index], outOf: index + 1 })),
    });
  });

  test('gives the same Moon 28 in every pada', () => {
    expect(everyPada.map((moon) => gunaMilan(moon, moon).total)).toEqual(Array(108).fill(28));
  });

  describe('over all 108 × 108 pairs', () => {
    const pairs = everyPada.flatMap((groom) => everyPada.map((bride) => [groom, bride]));

    test.each([
      ['varna', [0, 1]],
      ['vashya', [0, 1, 1.5, 2]],
      // The counts there and back add up to 29, so they are never both unlucky.
      ['tara', [1.5, 3]],
      ['yoni', [0, 1, 2, 3, 4]],
      ['grahaMaitri', [0, 0.5, 1, 3, 4, 5]],
      ['gana', [0, 1, 5, 6]],
      ['bhakoot', [0, 7]],
      ['nadi', [0, 8]],
    ])('%s takes exactly the values %j', (koota, values) => {
      expect(new Set(pairs.map(([groom, bride]) => pointsOf(groom, bride)[koota]))).toEqual(new Set(values));
    });

    test('the total is the sum of the parts, and at most 36', () => {
      const wrong = pairs
        .map(([groom, bride]) => gunaMilan(groom, bride))
        .filter(
          ({ total, parts }) => total > 36 || total !== parts.reduce((sum, part) => sum + part.points, 0),
        );
      expect(wrong).toEqual([]);
    });

    test('only varna, vashya and gana change when groom and bride swap', () => {
      const changed = pairs.flatMap(([one, other]) => {
        const [straight, swapped] = [pointsOf(one, other), pointsOf(other, one)];
        return kootas.filter((koota) => straight[koota] !== swapped[koota]);
      });
      expect(new Set(changed)).toEqual(new Set(['varna', 'vashya', 'gana']));
    });

    test('a third share a nadi, and half fail bhakoot', () => {
      const zeros = (koota) => pairs.filter(([groom, bride]) => pointsOf(groom, bride)[koota] === 0).length;
      expect([zeros('nadi'), zeros('bhakoot')]).toEqual([pairs.length / 3, pairs.length / 2]);
    });
  });
});
