import { spokenTime } from '../../../shared/platform/clock.ts';
import type { Translator } from '../../../shared/platform/translator.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

/** Calendar dates have no zone. Reading them as UTC keeps them from moving. */
function format({ locale }: Translator, moment: string, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([locale, options]);
  const found = formats.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
  formats.set(key, found);
  return found.format(new Date(moment));
}

export function wordDate(translator: Translator, date: string): string {
  return format(translator, date, { dateStyle: 'long' });
}

/** For `MM-DD`. 2000 has a 29 February. */
export function wordDayOfYear(translator: Translator, day: string): string {
  return format(translator, `2000-${day}`, { day: 'numeric', month: 'long' });
}

/** For `YYYY-MM`. */
export function wordMonth(translator: Translator, month: string): string {
  return format(translator, `${month}-01`, { month: 'long', year: 'numeric' });
}

export function wordWeekday(translator: Translator, date: string): string {
  return format(translator, date, { weekday: 'long' });
}

export function wordClockTime(translator: Translator, time: string): string {
  return spokenTime(time, translator.language);
}

export function joined(parts: (string | false | undefined)[], between = ' · '): string {
  return parts.filter(Boolean).join(between);
}
