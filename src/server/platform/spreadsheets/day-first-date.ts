import { parseDate } from '../../../shared/platform/dates.ts';
import { fold } from '../../../shared/platform/text.ts';

/** English, Hindi, Marathi and Gujarati. A month may be cut short, as long as it stays the only one. */
const MONTHS = [
  'january जनवरी जानेवारी જાન્યુઆરી',
  'february फरवरी फेब्रुवारी ફેબ્રુઆરી',
  'march मार्च માર્ચ',
  'april अप्रैल अप्रेल एप्रिल એપ્રિલ',
  'may मई मे મે',
  'june जून जुन જૂન જુન',
  'july जुलाई जुलै જુલાઈ જુલાઇ',
  'august अगस्त ऑगस्ट ઑગસ્ટ ઓગસ્ટ ઓગષ્ટ',
  'september सितंबर सितम्बर सप्टेंबर સપ્ટેમ્બર',
  'october अक्टूबर अक्तूबर अक्टुबर ऑक्टोबर ઑક્ટોબર ઓક્ટોબર',
  'november नवंबर नवम्बर नोव्हेंबर નવેમ્બર',
  'december दिसंबर दिसम्बर डिसेंबर ડિસેમ્બર',
].map((names) => names.split(' '));

const TIME =
  /(?:[\s,t-]|\bat )\s*\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\.?)?\s*(?:z|ist|utc|gmt)?\s*(?:[+-]\d\d:?(?:\d\d)?)?(?: \(.*\))?/;
const DOTTED_TIME = /\s\d{1,2}\.\d\d(?:\.\d\d)?\s*[ap]m$|(?<=\d{4})\s\d{1,2}\.\d\d(?:\.\d\d)?$/;
const WEEKDAY =
  /\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b|[\p{L}\p{M}]+(?:वार|વાર)(?!\p{M})/gu;
const FILLER = /^(?:st|nd|rd|th|of|दि|दिनांक|ता|તા)$/;

function partsOf(text: string): string[] {
  if (text.length > 80) return [];
  const date = fold(text)
    .replaceAll('\u093c', '')
    .replace(TIME, ' ')
    .replace(DOTTED_TIME, '')
    .replace(WEEKDAY, '');
  const compact = /^((?:19|20)\d\d)([01]\d)(\d\d)$/.exec(date) ?? /^(\d\d)(\d\d)(\d{4})$/.exec(date);
  if (compact && Number(compact[2]) <= 12) return compact.slice(1);
  if (/^\d{8}$/.test(date)) return [date.slice(0, 2), date.slice(2, 4), date.slice(4)];
  return (date.match(/\d+|[\p{L}\p{M}]+|[?:]/gu) ?? []).filter((part) => !FILLER.test(part));
}

function monthNumber(month: string): number {
  if (/^\d{1,2}$/.test(month)) return Number(month);
  const fits = MONTHS.map((names) => names.some((name) => name.startsWith(month)));
  return month.length > 1 && fits.indexOf(true) === fits.lastIndexOf(true) ? fits.indexOf(true) + 1 : 0;
}

/** Rolls and statements tell of the past, so a two-digit year is at most next year. */
function fullYear(year: string): string {
  if (year.length !== 2) return year;
  return `${2000 + Number(year) > new Date().getUTCFullYear() + 1 ? 19 : 20}${year}`;
}

function dateOf(day: string, month: string, year: string): string | undefined {
  const date = `${fullYear(year)}-${monthNumber(month)}-${day}`;
  return /^(19|20)/.test(date) ? parseDate(date) : undefined;
}

export interface DateReadings {
  /** As `YYYY-MM-DD`. Both are the same when the spelling leaves no doubt. */
  dayFirst: string | undefined;
  monthFirst: string | undefined;
}

/** Both readings, so that a caller can notice a file that was saved with the month first. */
export function dateReadings(text: string): DateReadings {
  const [first = '', second = '', third = '', ...rest] = partsOf(text);
  const only = (date: string | undefined): DateReadings => ({ dayFirst: date, monthFirst: date });
  if (third === '' || rest.length > 0) return only(undefined);
  if (/^\d{4}$/.test(first)) return only(dateOf(third, second, first));
  if (/\D/.test(first)) return only(dateOf(second, first, third));
  if (/\D/.test(second)) return only(dateOf(first, second, third));
  return { dayFirst: dateOf(first, second, third), monthFirst: dateOf(second, first, third) };
}

/** Reads `3/5/26`, `३ मई २०२६`, `May 3rd, 2026` and `2026-05-03 14:05` as `2026-05-03`. */
export function parseDayFirstDate(text: string): string | undefined {
  return dateReadings(text).dayFirst;
}
