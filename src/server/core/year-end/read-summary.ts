import { daysOfFinancialYear, nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import type { YearTotals } from '../../../shared/core/year-end/contract.ts';
import { type Sums, sumNames } from '../../../shared/core/year-end/sums.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Feature } from '../../platform/feature.ts';
import { joined, wordDate, wordMonth } from '../../platform/pdf/wording.ts';
import { readSettings } from '../association/queries.ts';
import type { Serial } from './receipt-series.ts';
import { reconciliationTable, seriesTable } from './series-tables.ts';
import type { Summary, SummaryRow, SummaryTable } from './summary.ts';
import { readYearTotals } from './year-totals.ts';

function totalsTables(
  translator: Translator,
  { total, purposes, methods, months }: YearTotals,
): SummaryTable[] {
  const { say } = translator;
  const row = (label: string, sums: Sums): SummaryRow => ({
    label,
    figures: sumNames.map((name) => sums[name]),
  });
  const table = (title: string, rows: SummaryRow[]): SummaryTable => ({
    title,
    headings: sumNames.map((name) => say(`yearEnd.sums.${name}`)),
    rows: [...rows, { ...row(say('yearEnd.all'), total), look: 'total' }],
  });
  return [
    table(
      say('yearEnd.byPurpose'),
      purposes.flatMap((purpose) => [
        row(purpose.title, purpose),
        ...purpose.categories.map((fund): SummaryRow => ({ ...row(fund.title, fund), look: 'part' })),
      ]),
    ),
    table(
      say('yearEnd.byMethod'),
      methods.map((sums) => row(say(`yearEnd.methods.${sums.method}`), sums)),
    ),
    table(
      say('yearEnd.byMonth'),
      months.map((sums) => row(wordMonth(translator, sums.month), sums)),
    ),
  ];
}

async function readFacts(db: Db, translator: Translator, year: number): Promise<string[]> {
  const { say } = translator;
  const { registrationNumber, pan, timeZone } = await readSettings(db);
  const { first, last } = daysOfFinancialYear(year);
  const closed = await findRow(db, 'closedYears', { year });
  return [
    joined([
      registrationNumber && say('pdf.receipt.registration', { number: registrationNumber }),
      pan && say('pdf.receipt.pan', { pan }),
    ]),
    say('yearEnd.paper.period', { first: wordDate(translator, first), last: wordDate(translator, last) }),
    closed
      ? say('yearEnd.closed', {
          name: closed.closedBy,
          date: wordDate(translator, dateIn(timeZone, new Date(closed.closedAt))),
        })
      : say('yearEnd.open'),
  ].filter(Boolean);
}

export async function readSummary(
  db: Db,
  features: readonly Feature[],
  translator: Translator,
  year: number,
  series: Serial[],
): Promise<Summary> {
  const { say } = translator;
  const totals = await readYearTotals(db, features, translator, year);
  const tables = [
    ...totalsTables(translator, totals),
    seriesTable(translator, series),
    await reconciliationTable(db, translator, year, series, totals.total.received),
  ];
  for (const feature of features) {
    for (const { title, lines } of (await feature.auditSummary?.(db, translator, year)) ?? []) {
      const rows = lines.map(({ label, amountPaise }) => ({ label, figures: [amountPaise] }));
      if (rows.length > 0) tables.push({ title, headings: [say('payments.pay.amount')], rows });
    }
  }
  return {
    title: say('yearEnd.paper.title', { year: nameOfFinancialYear(year) }),
    association: (await readSettings(db)).name,
    facts: await readFacts(db, translator, year),
    tables,
  };
}
