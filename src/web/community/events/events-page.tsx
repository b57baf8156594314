import type { ReactNode } from 'react';
import { useAssociation } from '../../core/association/association.ts';
import { Navigate } from '../../platform/navigation.ts';
import { usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Page } from '../../platform/ui/page.tsx';
import { PagedList } from '../../platform/ui/paged-list.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { LogInLink } from './log-in-link.tsx';
import { EventRow, MembersRow, useIsMember } from './parts.tsx';
import { useWhen, WhenTabs } from './when-tabs.tsx';

function ForMembers(): ReactNode {
  const when = useWhen();
  return (
    <PagedList query={usePagedApi('GET /api/calendar/events', { when })} empty={t(`events.empty.${when}`)}>
      {(events) => (
        <Rows>
          {events.map((event) => (
            <MembersRow key={event.id} event={event} />
          ))}
        </Rows>
      )}
    </PagedList>
  );
}

function ForVisitors(): ReactNode {
  const query = usePagedApi('GET /api/calendar/public-events', { when: useWhen() });
  return (
    <>
      <PagedList query={query} empty={t('events.empty.public')}>
        {(events) => (
          <Rows>
            {events.map((event) => (
              <EventRow key={event.id} event={event} to={`/event?id=${event.id}`} />
            ))}
          </Rows>
        )}
      </PagedList>
      <LogInLink>{t('events.logInForAll')}</LogInLink>
    </>
  );
}

export function EventsPage(): ReactNode {
  const isMember = useIsMember();
  if (!useAssociation().hasEvents) return <Navigate to="/" replace />;
  return (
    <Page narrow title={t('events.heading')}>
      <WhenTabs />
      {isMember ? <ForMembers /> : <ForVisitors />}
    </Page>
  );
}
