import { type Value, writeXlsx } from './write-xlsx.ts';

/** Whatever does not start with a letter, and the words that Excel takes for a date, money or a truth value. */
const MAY_BE_CONVERTED =
  /^(\P{L}|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|rs|inr)[a-z]*[\s.,/-]*\d)/iu;

/** A tab in front keeps a cell text in Excel. Unlike an apostrophe it does not show, and other programs trim it. */
function csvCell(value: Value): string {
  if (value === null || value === '') return '';
  if (typeof value === 'number') return Number.isFinite(value) ? String(value) : '';
  const text = MAY_BE_CONVERTED.test(value) ? `\t${value}` : value;
  return /[",;|\t\r\n]|^sep=/i.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function writeCsv(rows: Value[][]): Buffer {
  const lines = rows.map((row) => Buffer.from(`${row.map(csvCell).join(',')}\r\n`));
  // Without the byte-order mark Excel garbles Indian scripts.
  return Buffer.concat([Buffer.from('\ufeff'), ...lines]);
}

/** Strings stay text in Excel, never run as formulas, and come back unchanged through `readTable`. */
export function writeTable(
  format: 'csv' | 'xlsx',
  headings: string[],
  rows: (string | number | null)[][],
): Buffer {
  return format === 'csv' ? writeCsv([headings, ...rows]) : writeXlsx(headings, rows);
}
