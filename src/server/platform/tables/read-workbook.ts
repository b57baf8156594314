import { type CellObject, read, type WorkSheet } from '@e965/xlsx';
import { Problem } from '../http/problem.ts';
import { numberText } from './number-cell.ts';
import { readXlsx, WORKBOOK_PART } from './read-xlsx.ts';
import { addRow, type Row, type Sheet } from './table.ts';
import { unzip } from './unzip.ts';
import { storedFile, zip } from './zip.ts';

function cellText(cell: CellObject | undefined, from1904: boolean): string {
  if (cell?.v === undefined) return '';
  if (cell.t === 'e') return cell.v === 0x2a ? '#N/A' : '#ERROR!';
  return typeof cell.v === 'number' ? numberText(cell.v, String(cell.z ?? ''), from1904) : String(cell.v);
}

function rowsOf(sheet: WorkSheet, from1904: boolean): Row[] {
  const rows: Row[] = [];
  const data: (CellObject[] | undefined)[] = sheet['!data'] ?? [];
  data.forEach((cells = [], index) => {
    addRow(rows, { line: index + 1, cells: Array.from(cells, (cell) => cellText(cell, from1904)) });
  });
  return rows;
}

function sheetsOf(source: Buffer | string): Sheet[] {
  const book = read(source, {
    type: typeof source === 'string' ? 'string' : 'buffer',
    dense: true,
    cellNF: true,
    cellText: false,
    cellHTML: false,
    cellFormula: false,
  });
  const from1904 = Boolean(book.Workbook?.WBProps?.date1904);
  return book.SheetNames.flatMap((name, index) => {
    if (book.Workbook?.Sheets?.[index]?.Hidden) return [];
    const sheet = book.Sheets[name];
    // The library leaves out a sheet that it cannot parse, and says nothing.
    if (!sheet) throw new Problem(400, 'tableDamaged');
    return [{ name, rows: rowsOf(sheet, from1904) }];
  });
}

function sheetsOfZip(content: Buffer): Sheet[] {
  const files = [...unzip(content)];
  const byName = new Map(files.map(([name, file]) => [name.toLowerCase(), file]));
  if (byName.has(WORKBOOK_PART)) return readXlsx(byName);
  // The library inflates without a limit, so it gets an archive that we have already unpacked.
  const parts = files.filter(([name]) => /\.(xml|rels|bin)$/i.test(name));
  return sheetsOf(zip(parts.map(([name, part]) => storedFile(name, part))));
}

/** The visible sheets of an .xlsx, an .ods, a binary .xls, or the text of an XML one. */
export function readWorkbook(source: Buffer | string): Sheet[] {
  try {
    const isZip = typeof source !== 'string' && source[0] === 0x50;
    return isZip ? sheetsOfZip(source) : sheetsOf(source);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(400, /password|encrypt/i.test(String(error)) ? 'tableLocked' : 'tableDamaged');
  }
}
