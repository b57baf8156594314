import { spokenInstant, spokenTime } from '../../platform/clock.ts';
import { dateIn, parseDate } from '../../platform/dates.ts';
import { type Language, languages } from '../../platform/languages.ts';

const TIME =
  /^(\d{4}-\d\d-\d\d)T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)?$/;

/** An ISO instant, or a clock's reading such as `2027-03-07T18:30`. `Date` alone would take 30 February. */
export function isTime(text: string): boolean {
  return parseDate(TIME.exec(text)?.[1] ?? '') !== undefined && text >= '1900' && text < '3000';
}

/** What a zone's clocks read at an instant, as `YYYY-MM-DDTHH:MM`. */
export function localTimeOf(instant: string, timeZone: string): string {
  const moment = new Date(instant);
  return `${dateIn(timeZone, moment)}T${moment.toLocaleString('en-GB', { timeStyle: 'short', timeZone })}`;
}

/** A time that names no offset is read in the zone. */
export function instantOf(time: string, timeZone: string): string {
  if (TIME.exec(time)?.[5]) return new Date(time).toISOString();
  const wanted = Date.parse(`${time.slice(0, 16)}Z`);
  const correct = (guess: number): number =>
    guess + wanted - Date.parse(`${localTimeOf(new Date(guess).toISOString(), timeZone)}Z`);
  // Twice, since the clocks may change between the first guess and the answer.
  return new Date(correct(correct(wanted))).toISOString();
}

/** Such as "Sunday, 7 March 2027, 6:30 pm – 9:00 pm". */
export function spokenSpan(
  { startsAt, endsAt }: { startsAt: string; endsAt: string },
  language: Language,
  timeZone: string,
): string {
  const [start, end] = [localTimeOf(startsAt, timeZone), localTimeOf(endsAt, timeZone)];
  if (start.slice(0, 10) !== end.slice(0, 10))
    return [startsAt, endsAt].map((instant) => spokenInstant(instant, language, timeZone)).join(' – ');
  const day = new Date(startsAt).toLocaleString(languages[language].locale, { dateStyle: 'full', timeZone });
  const times = [start, end].map((time) => spokenTime(time.slice(11), language).replaceAll(' ', '\u00a0'));
  return `${day}, ${times.join(' – ')}`;
}
