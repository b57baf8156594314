import type { Gender } from '../../core/people/person.ts';
import { fold } from '../../platform/text.ts';

// A serial number is digits alone: letters sound alike across a hall, and need an English keyboard.

const SERIES = { Female: { first: 101, last: 499 }, Male: { first: 501, last: 999 } };

/** The number that follows so many of its series. A full series goes on in the next thousand: 499, then 1101. */
export function serialAfter(gender: Gender, given: number): number {
  const { first, last } = SERIES[gender];
  const length = last - first + 1;
  return Math.floor(given / length) * 1000 + first + (given % length);
}

export function seriesOf(serial: number): Gender {
  return serial % 1000 < SERIES.Male.first ? 'Female' : 'Male';
}

/** The one wording for booklet, badge, screen and search. It is the same in every language, and has no comma. */
export function serialText(serial: number): string {
  return String(serial);
}

/** Where a badge's code leads: the convenor to the desk, and a family to the hall. */
export function badgePath(meetId: string, serial: number): `/meet/badge?${string}` {
  return `/meet/badge?id=${meetId}&number=${serial}`;
}

/** Reads `104`, `No. 104`, `१०४`, and the address in the code of a badge of this meet. */
export function readSerial(text: string, meetId: string): number | undefined {
  const badge = /\/meet\/badge\?id=([\w-]+)&number=(\d{3,5})$/.exec(text.trim());
  if (badge) return badge[1] === meetId ? Number(badge[2]) : undefined;
  const digits = /^(?:#|no\.?)? ?(\d{3,5})$/.exec(fold(text))?.[1];
  return digits ? Number(digits) : undefined;
}
