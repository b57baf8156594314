import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { download } from '../../platform/api.ts';
import { Link } from '../../platform/navigation.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Tabs } from '../../platform/ui/tabs.tsx';

const LINE = 'flex min-h-11 items-center justify-between gap-3';

function SheetButtons({ year }: { year: number }): ReactNode {
  return (
    <div>
      <p className="text-soft">{t('donations.sheet.lead')}</p>
      <div className="flex flex-wrap gap-x-5">
        {(['xlsx', 'csv'] as const).map((format) => (
          <ActionButton
            key={format}
            look="text"
            run={() => download('POST /api/admin/donor-sheet', { body: { year, format } })}
          >
            <Download className="size-5" />
            {t(`roll.export.${format}`)}
          </ActionButton>
        ))}
      </div>
    </div>
  );
}

export function YearSection(): ReactNode {
  const wanted = Number(useSearchParams()[0].get('year')) || undefined;
  return (
    <section className="stack gap-3">
      <h2>{t('donations.byYear')}</h2>
      <Loaded query={useTableApi('GET /api/admin/donation-totals', { query: { year: wanted } })}>
        {({ year, years, totalPaise, marked }) => (
          <div className="card stack gap-3">
            <Tabs
              label={t('donations.byYear')}
              tabs={years.map((one) => ({
                to: `?year=${one}`,
                label: nameOfFinancialYear(one),
                isCurrent: one === year,
              }))}
            />
            <dl className="divide-y divide-line tabular-nums">
              <div className={`${LINE} font-semibold`}>
                <dt>{t('donations.yearTotal')}</dt>
                <dd>{formatRupees(totalPaise)}</dd>
              </div>
              {marked.map(({ mark, amountPaise }) => (
                <div key={mark} className={LINE}>
                  <dt>
                    <Link
                      className="link flex min-h-11 min-w-11 items-center"
                      to={`/admin/manage/donations/marked?mark=${mark}`}
                    >
                      {t(`donations.marks.${mark}`)}
                    </Link>
                  </dt>
                  <dd className="whitespace-nowrap">{formatRupees(amountPaise)}</dd>
                </div>
              ))}
            </dl>
            <SheetButtons year={year} />
          </div>
        )}
      </Loaded>
    </section>
  );
}
