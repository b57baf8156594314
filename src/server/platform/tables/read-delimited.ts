import { splitRecords } from './split-records.ts';
import { addRow, isBlank, type Row } from './table.ts';

export type IsHeading = (cell: string) => boolean;

/** The comma is last, since it is the likeliest to be part of a cell. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 200;

/** Known headings count most, then how many rows share a width, then that width. */
function fitOf(text: string, separator: string, isHeading: IsHeading): number {
  const rowsByWidth = new Map<number, number>();
  let headings = 0;
  let seen = 0;
  let strays = 0;
  for (const { cells, strayQuote } of splitRecords(text, separator)) {
    if (isBlank(cells)) continue;
    if (++seen > SAMPLE_ROWS) break;
    if (strayQuote) strays++;
    if (strayQuote || cells.length < 2) continue;
    headings = Math.max(headings, cells.filter(isHeading).length);
    const isProse = separator === ',' && cells.slice(1).every((cell) => cell.startsWith(' '));
    rowsByWidth.set(cells.length, (rowsByWidth.get(cells.length) ?? 0) + (isProse ? 0.5 : 1));
  }
  const shape = Math.max(0, ...[...rowsByWidth].map(([width, rows]) => rows + 1 - 1 / width));
  return (headings > 1 ? headings * SAMPLE_ROWS * 3 : 0) + shape - strays;
}

function separatorOf(text: string, isHeading: IsHeading): string {
  const fits = SEPARATORS.map((separator) => fitOf(text, separator, isHeading));
  return SEPARATORS[fits.indexOf(Math.max(...fits))] ?? ',';
}

/** Undoes the two ways of keeping Excel from reading text as a number: a tab in front, and `="007"`. */
function unguarded(cell: string): string {
  if (cell[0] === '\t') return cell.slice(1);
  return cell[0] === '=' ? cell.replace(/^="([^"]*)"$/, '$1') : cell;
}

export function readDelimited(text: string, isHeading: IsHeading): Row[] {
  const declared = /^("?)sep=([^\r\n"])\1[,;\t ]*[\r\n]/i.exec(text)?.[2];
  const rows: Row[] = [];
  for (const { line, cells } of splitRecords(text, declared ?? separatorOf(text, isHeading))) {
    if (!declared || line > 1) addRow(rows, { line, cells: cells.map(unguarded) });
  }
  return rows;
}
