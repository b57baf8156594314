import type { ReactNode } from 'react';
import type { ManagedEvent } from '../../../shared/community/events/contract.ts';
import { useAssociation } from '../../core/association/association.ts';
import { usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { PagedList } from '../../platform/ui/paged-list.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { EventRow } from './parts.tsx';
import { useWhen, WhenTabs } from './when-tabs.tsx';

export function describeSeats({ going, waiting, capacity }: ManagedEvent): string {
  return [
    capacity === null ? t('events.going', { count: going }) : t('events.manage.taken', { going, capacity }),
    waiting > 0 && t('events.manage.waiting', { count: waiting }),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function ManagePage(): ReactNode {
  const when = useWhen();
  return (
    <Page
      narrow
      title={t('events.heading')}
      actions={<ButtonLink to="/admin/manage/events/edit">{t('events.manage.new')}</ButtonLink>}
    >
      {!useAssociation().hasEvents && <Note>{t('events.manage.switchedOff')}</Note>}
      <WhenTabs />
      <PagedList
        query={usePagedApi('GET /api/admin/calendar/events', { when })}
        empty={t(`events.empty.${when}`)}
      >
        {(events) => (
          <Rows>
            {events.map((event) => (
              <EventRow
                key={event.id}
                event={event}
                to={event.mayManage ? `/admin/manage/events/event?id=${event.id}` : `/event?id=${event.id}`}
                status={describeSeats(event)}
              />
            ))}
          </Rows>
        )}
      </PagedList>
    </Page>
  );
}
