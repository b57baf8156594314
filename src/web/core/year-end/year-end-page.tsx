import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { moneyMethods } from '../../../shared/core/payments/statuses.ts';
import type { YearEnd } from '../../../shared/core/year-end/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { monthName } from '../../platform/dates.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Badge } from '../../platform/ui/status.tsx';
import { Tabs } from '../../platform/ui/tabs.tsx';
import { ForAuditor, YearActions } from './for-auditor.tsx';
import { MonthsChart } from './months-chart.tsx';
import { partsOfNet, SumsTable } from './sums-table.tsx';

function Headline({ year, total, closed }: YearEnd): ReactNode {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-10 gap-y-3 border-line border-b pb-4">
      <div>
        <h2 className="font-normal font-sans text-base text-soft">
          {t('yearEnd.netOf', { year: nameOfFinancialYear(year) })}
        </h2>
        <p className="flex flex-wrap items-center gap-x-3">
          <span className="font-semibold font-serif text-3xl text-action">{formatRupees(total.net)}</span>
          {closed && <Badge tone="good">{t('yearEnd.isClosed')}</Badge>}
        </p>
      </div>
      <dl className="flex gap-x-8 tabular-nums max-md:w-full max-md:flex-col">
        {partsOfNet.map((name) => (
          <div key={name} className="flex justify-between gap-x-3 md:flex-col">
            <dt className="text-soft">{t(`yearEnd.sums.${name}`)}</dt>
            <dd className="whitespace-nowrap font-semibold">{formatRupees(total[name])}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Breakdowns({ purposes, methods, months }: YearEnd): ReactNode {
  return (
    <>
      <SumsTable
        title={t('yearEnd.byPurpose')}
        rows={purposes.flatMap((purpose) => [
          { key: purpose.name, label: purpose.title, sums: purpose },
          ...purpose.categories.map((fund) => ({
            key: `${purpose.name} ${fund.id}`,
            label: fund.title,
            sums: fund,
            isPart: true,
          })),
        ])}
      />
      <SumsTable
        title={t('yearEnd.byMethod')}
        rows={methods.map((sums) => ({ key: sums.method, label: t(`yearEnd.methods.${sums.method}`), sums }))}
      />
      <SumsTable
        title={t('yearEnd.byMonth')}
        rows={months
          .filter(({ received, refunds, corrections }) => received || refunds || corrections)
          .map(({ month, receivedByMethod, ...sums }) => ({
            key: month,
            label: `${monthName(Number(month.slice(5)))} ${month.slice(0, 4)}`,
            sums,
            details: moneyMethods.flatMap((method) => {
              const paise = receivedByMethod[method];
              return paise ? `${t(`payments.methods.${method}`)} ${formatRupees(paise)}` : [];
            }),
          }))}
      />
    </>
  );
}

function Year(books: YearEnd): ReactNode {
  const { year, years, purposes, waivers } = books;
  const hasEntries = purposes.length > 0;
  return (
    <>
      {years.length > 1 && (
        <Tabs
          label={t('yearEnd.year')}
          tabs={years.map((one) => ({
            to: `?year=${one}`,
            label: nameOfFinancialYear(one),
            isCurrent: one === year,
          }))}
        />
      )}
      {hasEntries ? (
        <section className="card stack">
          <Headline {...books} />
          <MonthsChart {...books} />
        </section>
      ) : (
        <Empty>{t('yearEnd.empty', { year: nameOfFinancialYear(year) })}</Empty>
      )}
      <ForAuditor {...books} />
      {hasEntries && <Breakdowns {...books} />}
      {waivers > 0 && <p className="text-soft">{t('yearEnd.waivers', { count: waivers })}</p>}
    </>
  );
}

export function YearEndPage(): ReactNode {
  const year = Number(useSearchParams()[0].get('year')) || undefined;
  const query = useTableApi('GET /api/admin/year-end', { query: { year } });
  return (
    <Page
      title={t('overview.tiles.yearEnd.title')}
      lead={t('yearEnd.lead')}
      actions={query.data && <YearActions {...query.data} />}
    >
      <Loaded query={query}>{(books) => <Year {...books} />}</Loaded>
    </Page>
  );
}
