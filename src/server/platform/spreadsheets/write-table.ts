import { type CellObject, utils, type WorkSheet, write } from '@e965/xlsx';
import { stringify } from 'csv-stringify/sync';
import type { Cell, NamedSheet } from './sheet.ts';

/** Whatever does not start with a letter, and the words that Excel takes for a date, money or a truth value. */
const MAY_BE_CONVERTED =
  /^(\P{L}|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|rs|inr)[a-z]*[\s.,/-]*\d)/iu;
const ROWS_MEASURED = 500;

function writeCsv(rows: Cell[][]): Buffer {
  const text = stringify(rows, {
    // Without the byte-order mark Excel garbles Indian scripts.
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;|\t\r\n]|^sep=/i,
    // A tab in front keeps a cell text in Excel. Unlike an apostrophe it does not show, and other programs trim it.
    cast: { string: (value) => (MAY_BE_CONVERTED.test(value) ? `\t${value}` : value) },
  });
  return Buffer.from(text);
}

/** The Text format keeps a cell text even after it is edited. Excel would read `_x0041_` as a letter. */
function workbookCell(value: Cell): CellObject | number | null {
  if (typeof value !== 'string') return value;
  return value === '' ? null : { t: 's', z: '@', v: value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') };
}

function worksheetOf(rows: Cell[][]): WorkSheet {
  const sheet = utils.aoa_to_sheet(
    rows.map((row) => row.map(workbookCell)),
    { dense: true },
  );
  const sample = rows.slice(0, ROWS_MEASURED);
  sheet['!cols'] = (rows[0] ?? []).map((_, column) => ({
    wch: Math.min(50, 3 + Math.max(...sample.map((row) => String(row[column] ?? '').length))),
  }));
  return sheet;
}

/** Excel allows a sheet's name 31 characters, and none of `:\/?*[]`. */
export function writeWorkbook(sheets: NamedSheet[]): Buffer {
  const book = utils.book_new();
  for (const { name, headings, rows } of sheets)
    utils.book_append_sheet(
      book,
      worksheetOf([headings, ...rows]),
      name.replace(/[:\\/?*[\]]/g, ' ').slice(0, 31),
    );
  return write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true });
}

/** Strings stay text in Excel, and never run as formulas. */
export function writeTable(format: 'csv' | 'xlsx', headings: string[], rows: Cell[][]): Buffer {
  return format === 'csv'
    ? writeCsv([headings, ...rows])
    : writeWorkbook([{ name: 'Sheet1', headings, rows }]);
}
