import { DAY } from '../../../shared/platform/dates.ts';

const LAST_DAY = 2_957_000;

function isDateFormat(format: string): boolean {
  return /[dy]|mmm/i.test(format.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''));
}

/** By arithmetic alone, so that no time zone can move it. */
function dateText(serial: number, from1904: boolean): string {
  const days = Math.floor(serial + 0.5 / 86_400);
  // Excel counts a 29 February 1900 that never was.
  const dayZero = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, days < 60 ? 31 : 30);
  return new Date(dayZero + days * DAY).toISOString().slice(0, 10);
}

/** A workbook keeps a date as a count of days, and only the cell's format says that it is one. */
export function numberText(value: number, format: string, from1904: boolean): string {
  if (value >= 1 && value < LAST_DAY && isDateFormat(format)) return dateText(value, from1904);
  // Excel shows 15 digits, which hides the noise in a sum such as 0.1 + 0.2.
  if (!Number.isInteger(value)) return String(Number(value.toPrecision(15)));
  return /^0+$/.test(format) && value >= 0 ? String(value).padStart(format.length, '0') : String(value);
}
