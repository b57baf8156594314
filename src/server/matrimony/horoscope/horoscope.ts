import { DAY, HOUR, isTimeZone, MINUTE, parseDate } from '../../../shared/platform/dates.ts';
import { siderealMoonAt } from './moon.ts';
import { vashyaAt } from './tables.ts';

/** Where the Moon stood at a birth. Rashi, nakshatra and pada are counted from 1. */
export interface Horoscope {
  longitude: number;
  rashi: number;
  nakshatra: number;
  pada: number;
  source: 'calculated' | 'kundli';
  /** A birth time that is out by half an hour could change the score. */
  nearBoundary: boolean;
}

export interface Birth {
  /** `YYYY-MM-DD`. */
  birthDate: string;
  /** `HH:MM`, or `Not known`. */
  birthTime: string;
  /** An IANA name, or empty for India. */
  birthTimeZone: string;
  /** `1` to `27`, or empty. */
  kundliNakshatra: string;
  /** `1` to `4`, or empty. */
  kundliPada: string;
}

type Position = Pick<Horoscope, 'longitude' | 'rashi' | 'nakshatra' | 'pada'>;

const INDIA = 'Asia/Kolkata';
const PADAS_IN_ZODIAC = 108;
const PADAS_IN_RASHI = 9;
const PADAS_IN_NAKSHATRA = 4;
const BOUNDARY_MARGIN = 30 * MINUTE;

/** Undefined when there is neither a kundli's nakshatra and pada nor a known moment of birth. */
export function horoscopeOf(birth: Birth): Horoscope | undefined {
  return fromKundli(birth) ?? calculated(birth);
}

function fromKundli({ kundliNakshatra, kundliPada }: Birth): Horoscope | undefined {
  // A nakshatra alone is not enough, since nine of them lie across two rashis.
  if (!kundliNakshatra || !kundliPada) return undefined;
  const padasBefore = (Number(kundliNakshatra) - 1) * PADAS_IN_NAKSHATRA + Number(kundliPada) - 1;
  // Dividing last keeps Purva Ashadha 1 and Shravana 2 exactly on 255° and 285°, where the vashya changes.
  const middle = ((padasBefore + 0.5) * 360) / PADAS_IN_ZODIAC;
  return { ...positionAt(middle), source: 'kundli', nearBoundary: false };
}

function calculated(birth: Birth): Horoscope | undefined {
  const instant = instantOf(birth);
  if (instant === undefined) return undefined;
  const earlier = moonAt(instant - BOUNDARY_MARGIN);
  const later = moonAt(instant + BOUNDARY_MARGIN);
  return { ...moonAt(instant), source: 'calculated', nearBoundary: !scoreAlike(earlier, later) };
}

function moonAt(instant: number): Position {
  return positionAt(siderealMoonAt(new Date(instant)));
}

function positionAt(longitude: number): Position {
  const padasBefore = Math.floor((longitude * PADAS_IN_ZODIAC) / 360);
  return {
    longitude,
    rashi: Math.floor(padasBefore / PADAS_IN_RASHI) + 1,
    nakshatra: Math.floor(padasBefore / PADAS_IN_NAKSHATRA) + 1,
    pada: (padasBefore % PADAS_IN_NAKSHATRA) + 1,
  };
}

function scoreAlike(one: Position, other: Position): boolean {
  return one.nakshatra === other.nakshatra && one.rashi === other.rashi && vashyaAt(one) === vashyaAt(other);
}

/** A time that a change of the clocks repeated or skipped is read by the clock before the change. */
function instantOf({ birthDate, birthTime, birthTimeZone }: Birth): number | undefined {
  const date = parseDate(birthDate);
  if (!date || !/^([01]\d|2[0-3]):[0-5]\d$/.test(birthTime)) return undefined;
  if (birthTimeZone && !isTimeZone(birthTimeZone)) return undefined;
  const timeZone = birthTimeZone || INDIA;
  const wallTime = Date.parse(`${date}T${birthTime}Z`);
  const offsetBefore = utcOffsetAt(wallTime - DAY, timeZone);
  const offsetAfter = utcOffsetAt(wallTime + DAY, timeZone);
  const offsetInForce = [offsetBefore, offsetAfter].find(
    (offset) => utcOffsetAt(wallTime - offset, timeZone) === offset,
  );
  return wallTime - (offsetInForce ?? offsetBefore);
}

// A format is slow to make, and a list of profiles needs the same few again and again.
const offsetFormats = new Map<string, Intl.DateTimeFormat>();

function utcOffsetAt(instant: number, timeZone: string): number {
  const format =
    offsetFormats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  offsetFormats.set(timeZone, format);
  // The text ends in `GMT+05:30`, in `GMT-00:44:30` for an old local time, or in a bare `GMT`.
  const [, sign, hours = '0', minutes = '0', seconds = '0'] =
    /GMT([+-])(\d\d):(\d\d)(?::(\d\d))?/.exec(format.format(instant)) ?? [];
  const offset = Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * 1000;
  return sign === '-' ? -offset : offset;
}
