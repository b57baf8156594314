import type { ReactNode } from 'react';
import { entryFilters } from '../../../shared/matrimony/meet/entries.ts';
import { useEventId } from '../../community/events/parts.tsx';
import { download } from '../../platform/api.ts';
import { useApi, useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { HomeSection } from '../../platform/ui/home-section.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { SearchBox } from '../../platform/ui/search-box.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { Pager, StatusFilter, useTableQuery } from '../../platform/ui/table.tsx';
import { EntryRow } from './entry-rows.tsx';
import { describeArrivals, isGoingAhead } from './parts.tsx';

function EntryList({ id, isAtDesk }: { id: string; isAtDesk?: boolean }): ReactNode {
  const { q, status, page } = useTableQuery(entryFilters);
  const query = useTableApi('GET /api/admin/meets/{id}/entries', {
    params: { id },
    query: { q, status, page },
  });
  return (
    <Loaded query={query}>
      {({ others, ...found }) => (
        <>
          {found.total + others.length === 0 && (
            <Empty>{t(q || status ? 'meet.entries.noMatch' : 'meet.entries.none')}</Empty>
          )}
          {found.total > 0 && (
            <Rows>
              {found.rows.map((row) => (
                <EntryRow key={row.profileId} meetId={id} candidate={row} isAtDesk={isAtDesk} />
              ))}
            </Rows>
          )}
          {found.pages > 1 && <Pager {...found} />}
          {others.length > 0 && (
            <HomeSection title={t('meet.entries.others')}>
              <Rows>
                {others.map((row) => (
                  <EntryRow key={row.profileId} meetId={id} candidate={row} isAtDesk={isAtDesk} />
                ))}
              </Rows>
            </HomeSection>
          )}
        </>
      )}
    </Loaded>
  );
}

function filterLabel(filter: (typeof entryFilters)[number]): string {
  const isState = filter === 'waiting' || filter === 'hidden' || filter === 'withdrawn';
  return isState ? t(`meet.states.${filter}`) : t(`meet.filters.${filter}`);
}

export function EntriesPage(): ReactNode {
  const id = useEventId();
  const actions = (
    <More of={t('meet.entries.title')}>
      {(['xlsx', 'csv'] as const).map((format) => (
        <ActionButton
          key={format}
          run={() => download('POST /api/admin/meets/{id}/sheet', { params: { id }, body: { format } })}
        >
          {t('meet.entries.export', { format: t(`roll.export.${format}`) })}
        </ActionButton>
      ))}
    </More>
  );
  return (
    <Page
      narrow
      title={t('meet.entries.title')}
      lead={t('meet.entries.lead')}
      back={`/admin/manage/meet?id=${id}`}
      actions={actions}
    >
      <div className="flex flex-wrap items-end gap-3">
        <SearchBox placeholder={t('meet.entries.search')} />
        <StatusFilter statuses={entryFilters} label={filterLabel} />
      </div>
      <EntryList id={id} />
    </Page>
  );
}

export function DeskPage(): ReactNode {
  const id = useEventId();
  const meet = useApi('GET /api/admin/meets/{id}', { params: { id } }).data;
  const count = (
    <span role="status" className="font-semibold">
      {meet && describeArrivals(meet.counts)}
    </span>
  );
  return (
    <Page narrow title={t('meet.desk.title')} back={`/admin/manage/meet?id=${id}`} actions={count}>
      {meet && !meet.frozenAt && isGoingAhead(meet) && <Note tone="wait">{t('meet.desk.notFrozen')}</Note>}
      <div className="flex">
        <SearchBox bare placeholder={t('meet.entries.search')} />
      </div>
      <EntryList id={id} isAtDesk />
    </Page>
  );
}
