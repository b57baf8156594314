import { limits } from '../../../shared/platform/limits.ts';
import { Problem } from '../http/problem.ts';

export interface Row {
  /** The row's number in a sheet, or the line of a text file on which it starts. Counted from 1. */
  line: number;
  /** Trimmed text. A date cell is `YYYY-MM-DD`, and a number cell has all its digits. */
  cells: string[];
  /** The columns whose cell is merged with the one above, and repeats its value. */
  mergedDown?: number[];
}

export interface Sheet {
  name: string;
  /** Without the blank ones. */
  rows: Row[];
}

/** Titles, headings and footers do not count against the limit, but only a caller can tell them from data. */
export const ROOM_FOR_TITLES = 1000;

export function checkDataRows(count: number): void {
  if (count > limits.tableRows) throw new Problem(413, 'tableTooManyRows', { limit: limits.tableRows });
}

export function isBlank(cells: string[]): boolean {
  return cells.every((cell) => cell.trim() === '');
}

export function addRow(rows: Row[], row: Row): void {
  if (!isBlank(row.cells)) checkDataRows(rows.push(row) - ROOM_FOR_TITLES);
}
