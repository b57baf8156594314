import { sql } from 'kysely';
import { daysOfFinancialYear, nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { sumPaise } from '../../../shared/core/payments/sum-paise.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import { entriesOfYear } from '../payments/totals.ts';
import { type Serial, serialStates } from './receipt-series.ts';
import type { SummaryTable } from './summary.ts';

export function seriesTable({ say }: Translator, series: Serial[]): SummaryTable {
  const range = { first: series[0]?.number ?? '', last: series.at(-1)?.number ?? '' };
  return {
    title: say('yearEnd.series.title'),
    headings: [say('yearEnd.series.count')],
    isCounts: true,
    rows: [
      ...serialStates.map((state) => ({
        label: say(`yearEnd.series.states.${state}`),
        figures: [series.filter((serial) => serial.state === state).length],
      })),
      {
        label: say(series.length > 0 ? 'yearEnd.series.range' : 'yearEnd.series.none', range),
        figures: [series.length],
        look: 'total',
      },
    ],
  };
}

/** Receipts are numbered by the year of issue, and totals go by the day of arrival. This leads from one to the other. */
export async function reconciliationTable(
  db: Db,
  { say }: Translator,
  year: number,
  series: Serial[],
  received: number,
): Promise<SummaryTable> {
  const receipts = series.flatMap(({ receipt }) => receipt ?? []);
  const { first } = daysOfFinancialYear(year);
  const { later } = await entriesOfYear(db, year)
    .innerJoin('payments', 'payments.id', 'paymentId')
    .select(sql<number>`coalesce(sum("ledgerEntries"."amountPaise"), 0)`.as('later'))
    .where('kind', '=', 'receipt')
    .where('receiptNumber', 'not like', `${nameOfFinancialYear(year)}/%`)
    .executeTakeFirstOrThrow();
  const unentered = sumPaise(receipts.filter(({ bookedOn }) => !bookedOn));
  const earlier = sumPaise(receipts.filter(({ bookedOn }) => bookedOn && bookedOn < first));
  return {
    title: say('yearEnd.reconcile.title'),
    headings: [say('payments.pay.amount')],
    rows: [
      { label: say('yearEnd.reconcile.series'), figures: [sumPaise(receipts)] },
      ...(unentered ? [{ label: say('yearEnd.reconcile.unentered'), figures: [-unentered] }] : []),
      { label: say('yearEnd.reconcile.earlier'), figures: [-earlier || 0] },
      { label: say('yearEnd.reconcile.later'), figures: [later] },
      { label: say('yearEnd.reconcile.received'), figures: [received], look: 'total' },
    ],
  };
}
