import { BellRing, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { replyFilters } from '../../../shared/community/organising/filters.ts';
import { download } from '../../platform/api.ts';
import { useApi, useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Select } from '../../platform/ui/fields.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { SearchBox, useListParams } from '../../platform/ui/search-box.tsx';
import { Pager, useTableQuery } from '../../platform/ui/table.tsx';
import { SheetButtons } from '../arrears/sheet-buttons.tsx';
import { useEventId } from '../events/parts.tsx';
import { PageOfEvent } from './event-frame.tsx';
import { ReplyLine } from './reply-line.tsx';

export function RepliesPage(): ReactNode {
  const id = useEventId();
  const params = { id };
  const [, set] = useListParams();
  const { q, page, status } = useTableQuery(replyFilters);
  const query = useTableApi('GET /api/admin/calendar/events/{id}/replies', {
    params,
    query: { q, page, status },
  });
  const event = useApi('GET /api/admin/calendar/events/{id}', { params }).data;
  const isComing = event?.state === 'open' || event?.state === 'closed';
  const isForHouseholds = !event?.adminPath;
  const actions = event && (
    <>
      <ActionButton run={() => download('POST /api/admin/calendar/events/{id}/replies/print', { params })}>
        <Printer className="size-5" />
        {t('organising.list.print')}
      </ActionButton>
      <More of={t('organising.list.title')}>
        {isComing && (
          <ButtonLink to={`/admin/manage/events/reminders?id=${id}`}>
            <BellRing className="size-5" />
            {t('organising.remind.title')}
          </ButtonLink>
        )}
        <SheetButtons
          save={(format) =>
            download('POST /api/admin/calendar/events/{id}/replies/export', {
              params,
              body: { q, status, format },
            })
          }
        />
      </More>
    </>
  );
  return (
    <PageOfEvent
      medium
      title={t('organising.list.title')}
      lead={isComing && isForHouseholds && t('organising.list.hint')}
      actions={actions}
    >
      <div className="flex flex-wrap items-center gap-2">
        <SearchBox bare placeholder={t('organising.list.search')} />
        <Select
          aria-label={t('common.table.status')}
          className="sm:w-56"
          value={status ?? ''}
          onChange={({ target }) => set('status', target.value)}
          blank={t('organising.list.all')}
          options={replyFilters
            .filter((value) => isForHouseholds || value !== 'notAnswered')
            .map((value) => ({ value, label: t(`organising.filters.${value}`) }))}
        />
      </div>
      <Loaded query={query}>
        {(found) =>
          found.total === 0 ? (
            <Empty>{t(q || status ? 'organising.list.noMatch' : 'organising.list.empty')}</Empty>
          ) : (
            <div className="flex flex-col gap-2">
              <Rows>
                {found.rows.map((row) => (
                  <ReplyLine
                    key={row.replyId ?? row.personId ?? row.name}
                    eventId={id}
                    row={row}
                    showsOthers={!!q || !row.replyId}
                  />
                ))}
              </Rows>
              {found.pages > 1 && <Pager {...found} />}
            </div>
          )
        }
      </Loaded>
    </PageOfEvent>
  );
}
