import { sql } from 'kysely';
import { moneyMethods } from '../../../shared/core/payments/statuses.ts';
import type { YearTotals } from '../../../shared/core/year-end/contract.ts';
import { type Sums, sumOfKind } from '../../../shared/core/year-end/sums.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Feature } from '../../platform/feature.ts';
import { groupBy } from '../../platform/group-by.ts';
import { purposesOf } from '../payments/handlers.ts';
import type { LedgerEntry } from '../payments/tables.ts';
import { readTitles } from '../payments/titles.ts';
import { entriesOfYear } from '../payments/totals.ts';

const dimensions = ['purpose', 'categoryId', 'method', 'kind'] as const;
type Subtotal = Pick<LedgerEntry, (typeof dimensions)[number]> & { month: string; paise: number };

/** Days are summed first, in the order of the index, so that only their sums need sorting into months. */
function readSubtotals(db: Db, year: number): Promise<Subtotal[]> {
  const days = entriesOfYear(db, year)
    .select([...dimensions, sql<string>`substr("bookedOn", 1, 7)`.as('month')])
    .select(sql<number>`sum("amountPaise")`.as('paise'))
    .groupBy(['bookedOn', ...dimensions]);
  return db
    .selectFrom(days.as('days'))
    .select(['month', ...dimensions, sql<number>`cast(sum(paise) as bigint)`.as('paise')])
    .groupBy(['month', ...dimensions])
    .execute();
}

function sumsOf(subtotals: Subtotal[]): Sums {
  const sums = { received: 0, refunds: 0, corrections: 0, net: 0 };
  for (const { kind, paise } of subtotals) {
    sums[sumOfKind[kind]] += paise;
    sums.net += paise;
  }
  return sums;
}

function receivedBy(subtotals: Subtotal[], dimension: 'purpose' | 'method'): Record<string, number> {
  const groups = groupBy(subtotals, (subtotal) => [subtotal[dimension]]);
  return Object.fromEntries([...groups].map(([key, group]) => [key, sumsOf(group).received]));
}

/** The largest first. Where there are any, what has none follows with an empty id, so that they add up. */
function categoriesOf(
  subtotals: Subtotal[],
  titleOf: (id: string) => string,
): YearTotals['purposes'][number]['categories'] {
  if (!subtotals.some(({ categoryId }) => categoryId)) return [];
  return [...groupBy(subtotals, ({ categoryId }) => [categoryId ?? ''])]
    .map(([id, ofCategory]) => ({ id, title: titleOf(id), ...sumsOf(ofCategory) }))
    .sort(
      (one, other) =>
        Number(!one.id) - Number(!other.id) || other.net - one.net || one.id.localeCompare(other.id),
    );
}

/** As `YYYY-MM`, from April. */
function monthsOf(year: number): string[] {
  return Array.from({ length: 12 }, (_, index) =>
    new Date(Date.UTC(year, 3 + index)).toISOString().slice(0, 7),
  );
}

export async function readYearTotals(
  db: Db,
  features: readonly Feature[],
  translator: Translator,
  year: number,
): Promise<YearTotals> {
  const subtotals = await readSubtotals(db, year);
  const titles = await readTitles(db, features, translator);
  const order = purposesOf(features).map(({ name }) => name);
  return {
    total: sumsOf(subtotals),
    months: monthsOf(year).map((month) => {
      const ofMonth = subtotals.filter((subtotal) => subtotal.month === month);
      return {
        month,
        ...sumsOf(ofMonth),
        receivedByPurpose: receivedBy(ofMonth, 'purpose'),
        receivedByMethod: receivedBy(ofMonth, 'method'),
      };
    }),
    purposes: [...groupBy(subtotals, ({ purpose }) => [purpose])]
      .sort(([one], [other]) => order.indexOf(one) - order.indexOf(other))
      .map(([name, ofPurpose]) => ({
        name,
        title: titles.ofPurpose(name),
        ...sumsOf(ofPurpose),
        categories: categoriesOf(ofPurpose, (id) =>
          id ? titles.ofCategory(id) : translator.say('yearEnd.noFund'),
        ),
      })),
    methods: moneyMethods.map((method) => ({
      method,
      ...sumsOf(subtotals.filter((subtotal) => subtotal.method === method)),
    })),
  };
}
