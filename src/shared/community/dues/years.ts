import { nameOfFinancialYear } from '../../core/payments/financial-year.ts';

export type Run = [first: number, last: number];

export function yearsBetween(first: number, last: number): number[] {
  // The arrears list calls this for every member, and `Array.from` is slower.
  const years: number[] = [];
  for (let year = first; year <= last; year++) years.push(year);
  return years;
}

/** Ascending years, as their unbroken stretches. */
export function runsOf(years: number[]): Run[] {
  const runs: Run[] = [];
  for (const year of years) {
    const run = runs.at(-1);
    if (run?.[1] === year - 1) run[1] = year;
    else runs.push([year, year]);
  }
  return runs;
}

/** Such as `2021-22 to 2023-24, 2025-26`. `range` words a stretch. */
export function wordYears(years: number[], range: (ends: { from: string; to: string }) => string): string {
  return runsOf(years)
    .map(([first, last]) => {
      const [from, to] = [nameOfFinancialYear(first), nameOfFinancialYear(last)];
      return first === last ? from : range({ from, to });
    })
    .join(', ');
}
