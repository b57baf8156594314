import { sql } from 'kysely';
import type { Totals } from '../../../shared/core/payments/contract.ts';
import { financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import { FIRST_PURPOSE, type MoneyMethod } from '../../../shared/core/payments/statuses.ts';
import { dateIn, startOfDay } from '../../../shared/platform/dates.ts';
import { countOf } from '../../platform/db/paging.ts';
import type { Db } from '../../platform/db/tables.ts';
import { readSettings } from '../association/queries.ts';

const countedStatuses = ['approved', 'refunded'] as const;
const noSums = { upi: 0, cash: 0, cheque: 0, refunds: 0, net: 0 };

/** The first release's totals, of its one purpose. Each entry counts in the month of its own day. */
export async function totalsOf(db: Db, asked: number | undefined): Promise<Totals> {
  const { timeZone } = await readSettings(db);
  const thisYear = financialYearOf(dateIn(timeZone));
  const year = asked ?? thisYear;
  const [start, end] = [`${year}-04-01`, `${year + 1}-04-01`];

  const byDay = await db
    .selectFrom('ledgerEntries')
    .select(['bookedOn', 'method', 'kind', sql<number>`sum("amountPaise")`.as('paise')])
    .where('purpose', '=', FIRST_PURPOSE)
    .where('bookedOn', '>=', start)
    .where('bookedOn', '<', end)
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

  const { first } = await db
    .selectFrom('ledgerEntries')
    .select((eb) => eb.fn.min('bookedOn').as('first'))
    .executeTakeFirstOrThrow();
  const firstYear = Math.min(thisYear, first ? financialYearOf(first) : thisYear);
  const waivers = db
    .selectFrom('payments')
    .where('status', 'in', countedStatuses)
    .where('purpose', '=', FIRST_PURPOSE)
    .where('method', '=', 'waiver')
    .where('decidedAt', '>=', startOfDay(start, timeZone))
    .where('decidedAt', '<', startOfDay(end, timeZone));
  return {
    year,
    years: Array.from({ length: thisYear - firstYear + 1 }, (_, index) => thisYear - index),
    months: [...months]
      .map(([month, sums]) => ({ month, ...sums }))
      .sort((one, other) => one.month.localeCompare(other.month)),
    total,
    waivers: await countOf(waivers),
  };
}
