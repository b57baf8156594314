import type { CellObject, Range, WorkSheet } from '@e965/xlsx';
import { Problem } from '../http/problem.ts';
import { numberText } from './number-cell.ts';
import { addRow, type Row } from './table.ts';

/** A small file can put a cell in the last column of every row, or merge the same rows again and again. */
const MOST_CELLS = 10_000_000;

function checkCells(count: number): void {
  if (count > MOST_CELLS) throw new Problem(413, 'tableTooManyCells', { limit: MOST_CELLS });
}

function cellText(cell: CellObject | undefined, from1904: boolean): string {
  if (cell?.v === undefined) return '';
  if (cell.t === 'e') return cell.v === 0x2a ? '#N/A' : '#ERROR!';
  if (typeof cell.v === 'number') return numberText(cell.v, String(cell.z ?? ''), from1904);
  return String(cell.v).trim();
}

/** A merged cell counts for each of its rows that holds anything else. It stays in its first column. */
function fillMerges(rows: Row[], merges: Range[]): void {
  const indexOfLine = new Map(rows.map(({ line }, index) => [line, index]));
  let cells = 0;
  for (const { s: start, e: end } of merges) {
    const first = indexOfLine.get(start.r + 1) ?? rows.length;
    const value = rows[first]?.cells[start.c];
    if (!value) continue;
    for (let index = first + 1; index < rows.length; index++) {
      const row = rows[index];
      if (!row || row.line > end.r + 1) break;
      cells += 1 + Math.max(0, start.c - row.cells.length);
      checkCells(cells);
      if (row.cells[start.c]) continue;
      while (row.cells.length < start.c) row.cells.push('');
      row.cells[start.c] = value;
      row.mergedDown ??= [];
      row.mergedDown.push(start.c);
    }
  }
}

export function sheetRows(sheet: WorkSheet, from1904: boolean): Row[] {
  const rows: Row[] = [];
  const data: (CellObject[] | undefined)[] = sheet['!data'] ?? [];
  checkCells(data.reduce((sum, cells) => sum + (cells?.length ?? 0), 0));
  data.forEach((cells = [], index) => {
    addRow(rows, { line: index + 1, cells: Array.from(cells, (cell) => cellText(cell, from1904)) });
  });
  fillMerges(rows, sheet['!merges'] ?? []);
  return rows;
}
