import { dateReadings } from './day-first-date.ts';

const DATE_CELL = /^\d{4}-(\d\d)-(\d\d)$/;

/**
 * Excel set to American dates turns 03/04/2019 into 4 March, and leaves 25/03/2019 as text. Gives the
 * date cells of a column that shows this pattern too often for chance.
 */
export function swappedDates(column: string[]): Set<string> {
  const swapped = new Set<string>();
  let leftAsText = 0;
  for (const cell of new Set(column)) {
    const [, month, day] = DATE_CELL.exec(cell) ?? [];
    if (day === undefined) {
      const { dayFirst, monthFirst } = dateReadings(cell);
      if (dayFirst && monthFirst) return new Set();
      if (dayFirst) leftAsText++;
    } else if (Number(day) > 12) return new Set();
    else if (day !== month) swapped.add(cell);
  }
  return swapped.size >= 3 && leftAsText >= 2 ? swapped : new Set();
}
