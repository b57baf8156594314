import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArrearsRow } from '../../../shared/community/arrears/contract.ts';
import { wordYears } from '../../../shared/community/dues/years.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { dotted } from '../../core/people/words.ts';
import { download } from '../../platform/api.ts';
import { formatDay } from '../../platform/dates.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { type Option, Select } from '../../platform/ui/fields.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { SearchBox, useListParams } from '../../platform/ui/search-box.tsx';
import { Badge } from '../../platform/ui/status.tsx';
import { Pager, useTableQuery } from '../../platform/ui/table.tsx';
import { SheetButtons } from './sheet-buttons.tsx';

function Filter({
  name,
  label,
  all,
  options,
}: {
  name: string;
  label: string;
  all: string;
  options: Option[];
}): ReactNode {
  const [params, set] = useListParams();
  return (
    <div className="min-w-0 grow basis-[8rem] sm:grow-0 sm:basis-48">
      <Select
        aria-label={label}
        value={params.get(name) ?? ''}
        onChange={({ target }) => set(name, target.value)}
        blank={all}
        options={options}
      />
    </div>
  );
}

function lastReminder({ mailedAt, whatsAppAt }: ArrearsRow): string {
  if (whatsAppAt && whatsAppAt > (mailedAt ?? ''))
    return t('arrears.whatsAppOn', { date: formatDay(whatsAppAt) });
  return mailedAt ? t('arrears.mailedOn', { date: formatDay(mailedAt) }) : '';
}

function Debt({ row }: { row: ArrearsRow }): ReactNode {
  const years = wordYears(row.years, (ends) => t('dues.range', ends));
  return (
    <Row
      to={`/admin/manage/door?person=${row.personId}&purpose=dues`}
      title={row.name}
      lines={[
        <>
          <span className="font-semibold text-ink">{formatRupees(row.owedPaise)}</span>
          {` · ${years}`}
        </>,
        dotted(row.className, row.area),
        row.isClaimed ? <Badge tone="wait">{t('arrears.claimed')}</Badge> : lastReminder(row),
      ]}
    />
  );
}

export function ArrearsPage(): ReactNode {
  const [params] = useListParams();
  const { q, page } = useTableQuery();
  const filter = { q, classId: params.get('classId') ?? undefined, area: params.get('area') ?? undefined };
  const query = useTableApi('GET /api/admin/arrears', { query: { ...filter, page } });
  const { classes = [], areas = [] } = query.data ?? {};
  const actions = classes.length > 0 && (
    <>
      <ButtonLink to="/admin/manage/dues/reminders">
        <BellRing className="size-5" />
        {t('arrears.remind.title')}
      </ButtonLink>
      <More of={t('arrears.title')}>
        <SheetButtons
          save={(format) => download('POST /api/admin/arrears/export', { body: { ...filter, format } })}
        />
      </More>
    </>
  );
  return (
    <Page
      title={t('arrears.title')}
      lead={t('arrears.lead')}
      back="/admin/manage/dues"
      backLabel={t('dues.title')}
      actions={actions}
    >
      <div className="flex flex-wrap items-center gap-2">
        <SearchBox bare placeholder={t('arrears.searchFor')} />
        <Filter
          name="classId"
          label={t('arrears.class')}
          all={t('arrears.allClasses')}
          options={classes.map(({ id, name }) => ({ value: id, label: name }))}
        />
        <Filter
          name="area"
          label={t('labels.household.area')}
          all={t('arrears.allAreas')}
          options={areas.map((area) => ({ value: area, label: area }))}
        />
      </div>
      <Loaded query={query}>
        {(found) =>
          found.total === 0 ? (
            <Empty>{t(classes.length > 0 ? 'arrears.noMatch' : 'arrears.empty')}</Empty>
          ) : (
            <div className="flex flex-col gap-2">
              <p role="status" className="font-semibold">
                {t('arrears.total', { count: found.total, amount: formatRupees(found.owedPaise) })}
              </p>
              <Rows>
                {found.rows.map((row) => (
                  <Debt key={row.holderId} row={row} />
                ))}
              </Rows>
              {found.pages > 1 && <Pager {...found} />}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
