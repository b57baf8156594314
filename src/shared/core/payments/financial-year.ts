/** The year in whose April a date's financial year began. */
export function financialYearOf(date: string): number {
  return Number(date.slice(0, 4)) - (date.slice(5, 7) < '04' ? 1 : 0);
}

/** Such as `2026-27`. */
export function nameOfFinancialYear(year: number): string {
  return `${year}-${String(year + 1).slice(2)}`;
}

/** Its first and its last day. */
export function daysOfFinancialYear(year: number): { first: string; last: string } {
  return { first: `${year}-04-01`, last: `${year + 1}-03-31` };
}
