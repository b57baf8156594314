import { sql } from 'kysely';
import type { Totals } from '../../../shared/core/payments/contract.ts';
import { financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import type { PaymentMethod } from '../../../shared/core/payments/statuses.ts';
import { dateIn, startOfDay } from '../../../shared/platform/dates.ts';
import { rowByRow } from '../../platform/db/conditions.ts';
import { countOf } from '../../platform/db/paging.ts';
import type { Db } from '../../platform/db/tables.ts';
import { readSettings } from '../association/queries.ts';

const countedStatuses = ['approved', 'refunded'] as const;
const noSums = { upi: 0, cash: 0, cheque: 0, refunds: 0, net: 0 };

/** Money counts in the month in which it arrived, and a refund in the month in which it left. */
export async function totalsOf(db: Db, asked: number | undefined): Promise<Totals> {
  const { timeZone } = await readSettings(db);
  const thisYear = financialYearOf(dateIn(timeZone));
  const year = asked ?? thisYear;
  const [start, end] = [`${year}-04-01`, `${year + 1}-04-01`];

  const byDay = (
    day: 'receivedOn' | 'refundedOn',
    paise: 'amountPaise' | 'refundPaise',
  ): Promise<{ day: string | null; method: PaymentMethod; paise: number }[]> =>
    db
      .selectFrom('payments')
      .select([
        sql<string>`${sql.ref(day)}`.as('day'),
        'method',
        sql<number>`sum(${sql.ref(paise)})`.as('paise'),
      ])
      .where((eb) => rowByRow(eb('status', 'in', countedStatuses)))
      .where(day, '>=', start)
      .where(day, '<', end)
      .groupBy([day, 'method'])
      .execute();

  const total = { ...noSums };
  const months = new Map<string, typeof noSums>();
  function add(day: string | null, column: keyof typeof noSums, paise: number): void {
    if (!day) return;
    const month = months.get(day.slice(0, 7)) ?? { ...noSums };
    months.set(day.slice(0, 7), month);
    for (const sums of [month, total]) {
      sums[column] += paise;
      sums.net += column === 'refunds' ? -paise : paise;
    }
  }
  for (const { day, method, paise } of await byDay('receivedOn', 'amountPaise'))
    if (method !== 'waiver' && method !== 'free') add(day, method, paise);
  for (const { day, paise } of await byDay('refundedOn', 'refundPaise')) add(day, 'refunds', paise);

  const { first } = await db
    .selectFrom('payments')
    .select((eb) => eb.fn.min('receivedOn').as('first'))
    .executeTakeFirstOrThrow();
  const firstYear = Math.min(thisYear, first ? financialYearOf(first) : thisYear);
  const waivers = db
    .selectFrom('payments')
    .where('status', 'in', countedStatuses)
    .where('receivedOn', 'is', null)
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
