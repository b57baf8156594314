import { asciiDigits } from './text.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const weekdays = [
  'Sunday',
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
] as const;

/** An ISO instant this many milliseconds from now. */
export function fromNow(milliseconds: number): string {
  return new Date(Date.now() + milliseconds).toISOString();
}

/** Turns `1994-3-7` or `१९९४-३-७` into `1994-03-07`, if there is such a day. */
export function parseDate(text: string): string | undefined {
  const parts = /^(\d{4})-(\d{1,2})-(\d{1,2})$/.exec(asciiDigits(text).replace(/\s/g, ''));
  if (!parts) return undefined;
  const date = `${parts[1]}-${parts[2]?.padStart(2, '0')}-${parts[3]?.padStart(2, '0')}`;
  const instant = new Date(date);
  return !Number.isNaN(instant.getTime()) && instant.toISOString().startsWith(date) ? date : undefined;
}

const dayFormats = new Map<string, Intl.DateTimeFormat>();
let lastDate = { timeZone: '', second: Number.NaN, date: '' };

/** The calendar date, as `YYYY-MM-DD`, that a time zone has at an instant. */
export function dateIn(timeZone: string, instant: Date = new Date()): string {
  // Formatting is slow, and every request asks for today.
  const second = Math.floor(instant.getTime() / 1000);
  if (lastDate.second === second && lastDate.timeZone === timeZone) return lastDate.date;
  const format =
    dayFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  dayFormats.set(timeZone, format);
  const [month, day, year] = format.format(instant).split('/');
  lastDate = { timeZone, second, date: `${year}-${month}-${day}` };
  return lastDate.date;
}

/** The instant at which a calendar date begins in a time zone. Every zone is on a quarter hour. */
export function startOfDay(date: string, timeZone: string): string {
  let instant = new Date(date).getTime() - 14 * HOUR;
  while (dateIn(timeZone, new Date(instant)) < date) instant += 15 * MINUTE;
  return new Date(instant).toISOString();
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export function ageOn(today: string, birthDate: string): number {
  const years = Number(today.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return today.slice(5) < birthDate.slice(5) ? years - 1 : years;
}

/** Whoever was born on or before this has reached the age. It is for comparing, and may be no real day. */
export function lastBirthDateFor(age: number, today: string): string {
  return `${String(Number(today.slice(0, 4)) - age).padStart(4, '0')}${today.slice(4)}`;
}

export function weekdayOf(date: string): (typeof weekdays)[number] {
  return weekdays[new Date(date).getUTCDay()] ?? 'Sunday';
}
