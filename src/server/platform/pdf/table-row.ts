import type { Cell } from '../spreadsheets/sheet.ts';
import { colours, type Pdf } from './document.ts';
import { rule } from './ornaments.ts';
import { paragraph, type Style } from './text.ts';

const GUTTER = 7;

/** A table whose rows are all as high, so that the number of pages is known from the start. */
export interface Grid {
  left: number;
  top: number;
  rowHeight: number;
  columnWidths: number[];
}

export function drawRow(
  pdf: Pdf,
  grid: Grid,
  cells: Cell[],
  place: number,
  style: Partial<Style> = {},
): void {
  const top = grid.top + place * grid.rowHeight;
  let left = grid.left;
  for (const [at, width] of grid.columnWidths.entries()) {
    const fitted = { size: 9, smallest: 6, lines: 2, width: width - GUTTER, ...style };
    const cell = paragraph(pdf, String(cells[at] ?? ''), fitted);
    cell.draw(left, top + (grid.rowHeight - cell.height) / 2);
    left += width;
  }
  rule(pdf, grid.left, top + grid.rowHeight, left - grid.left, colours.edge);
}
