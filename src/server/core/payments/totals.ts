import { type SelectQueryBuilder, sql } from 'kysely';
import type { Totals } from '../../../shared/core/payments/contract.ts';
import { daysOfFinancialYear, financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import { FIRST_PURPOSE, type MoneyMethod } from '../../../shared/core/payments/statuses.ts';
import { dateIn, startOfDay } from '../../../shared/platform/dates.ts';
import { countOf } from '../../platform/db/paging.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { readSettings } from '../association/queries.ts';

const noSums = { upi: 0, cash: 0, cheque: 0, refunds: 0, net: 0 };

export function entriesOfYear(db: Db, year: number): SelectQueryBuilder<Tables, 'ledgerEntries', object> {
  const { first, last } = daysOfFinancialYear(year);
  return db.selectFrom('ledgerEntries').where('bookedOn', '>=', first).where('bookedOn', '<=', last);
}

/** From this year back to that of the first entry. */
export async function yearsOfBooks(db: Db, thisYear: number): Promise<number[]> {
  const { first } = await db
    .selectFrom('ledgerEntries')
    .select((eb) => eb.fn.min('bookedOn').as('first'))
    .executeTakeFirstOrThrow();
  const firstYear = Math.min(thisYear, first ? financialYearOf(first) : thisYear);
  return Array.from({ length: thisYear - firstYear + 1 }, (_, index) => thisYear - index);
}

export function startOfYear(year: number, timeZone: string): string {
  return startOfDay(daysOfFinancialYear(year).first, timeZone);
}

export function waiversOfYear(
  db: Db,
  year: number,
  timeZone: string,
): SelectQueryBuilder<Tables, 'payments', object> {
  return db
    .selectFrom('payments')
    .where('status', '=', 'approved')
    .where('method', '=', 'waiver')
    .where('decidedAt', '>=', startOfYear(year, timeZone))
    .where('decidedAt', '<', startOfYear(year + 1, timeZone));
}

/** The first release's totals, of its one purpose. Each entry counts in the month of its own day. */
export async function totalsOf(db: Db, asked: number | undefined): Promise<Totals> {
  const { timeZone } = await readSettings(db);
  const thisYear = financialYearOf(dateIn(timeZone));
  const year = asked ?? thisYear;

  const byDay = await entriesOfYear(db, year)
    .select(['bookedOn', 'method', 'kind', sql<number>`sum("amountPaise")`.as('paise')])
    .where('purpose', '=', FIRST_PURPOSE)
    .groupBy(['bookedOn', 'method', 'kind'])
    .execute();

  const total = { ...noSums };
  const months = new Map<string, typeof noSums>();
  for (const { bookedOn, method, kind, paise } of byDay) {
    const month = months.get(bookedOn.slice(0, 7)) ?? { ...noSums };
    months.set(bookedOn.slice(0, 7), month);
    for (const sums of [month, total]) {
      if (kind === 'refund' || kind === 'refundUndone') sums.refunds -= paise;
      else sums[method as MoneyMethod] += paise;
      sums.net += paise;
    }
  }

  return {
    year,
    years: await yearsOfBooks(db, thisYear),
    months: [...months]
      .map(([month, sums]) => ({ month, ...sums }))
      .sort((one, other) => one.month.localeCompare(other.month)),
    total,
    waivers: await countOf(waiversOfYear(db, year, timeZone).where('purpose', '=', FIRST_PURPOSE)),
  };
}
