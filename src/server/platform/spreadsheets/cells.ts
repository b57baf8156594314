import { fold, oneLine, shorten } from '../../../shared/platform/text.ts';
import type { Row } from './table.ts';

const NOTHING =
  /^([-–—_.*\s]*|#?n\.?\s?\/?a\.?|nil|null|nan|none|not (available|applicable|known|given)|नहीं( है)?|नाही|નથી)$/i;
const PRINTABLE_ASCII = /^[ -~]*$/;

/** A cell on one line, or '' when it only says that there is nothing: `-`, `N/A`. */
function cleanCell(cell: string): string {
  const text = PRINTABLE_ASCII.test(cell) && !cell.includes('  ') ? cell.trim() : oneLine(cell);
  return NOTHING.test(text) ? '' : text;
}

export function cellAt(row: Row, column: number | undefined): string {
  return column === undefined ? '' : cleanCell(row.cells[column] ?? '');
}

export function filledCells(row: Row): string[] {
  return row.cells.map(cleanCell).filter((cell) => cell !== '');
}

/** Only the letters and digits, so that `Mobile No.`, `mobile_no` and `MobileNo` are one heading. */
export function headingKey(cell: string): string {
  return fold(cell).replace(/[^\p{L}\p{M}\d]|\u093c/gu, '');
}

/** Enough of a cell for a person to find it from a message. */
export function excerpt(cell: string): string {
  return shorten(oneLine(cell), 60);
}
