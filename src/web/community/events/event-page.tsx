import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PublicEvent } from '../../../shared/community/events/contract.ts';
import { useAssociation } from '../../core/association/association.ts';
import { download, errorCodeOf } from '../../platform/api.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { type Address, Navigate } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Added } from '../../platform/ui/added.tsx';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { CardPage, Page } from '../../platform/ui/page.tsx';
import { LogInLink } from './log-in-link.tsx';
import { EventFacts, useEventId, useIsMember } from './parts.tsx';
import { ReplyCard } from './reply-card.tsx';
import { ShareEvent } from './share.tsx';

function Frame({ title, children }: { title: string | undefined; children: ReactNode }): ReactNode {
  return (
    <Page narrow title={title ?? t('events.heading')} back="/events" backLabel={t('events.heading')}>
      {children}
    </Page>
  );
}

function Invitation({ event, children }: { event: PublicEvent; children: ReactNode }): ReactNode {
  const file = event.isPublic
    ? 'GET /api/calendar/public-events/{id}/calendar.ics'
    : 'GET /api/calendar/events/{id}/calendar.ics';
  return (
    <>
      <section className="card stack gap-3">
        <EventFacts event={event} />
        {event.text && <p className="whitespace-pre-line border-line border-t pt-3">{event.text}</p>}
      </section>
      {children}
      {event.state !== 'over' && (
        <div className="actions max-sm:*:grow">
          <ShareEvent event={event} />
          <ActionButton look="text" run={() => download(file, { params: { id: event.id } })}>
            <CalendarPlus className="size-5" />
            {t(event.state === 'cancelled' ? 'events.updateCalendar' : 'events.addToCalendar')}
          </ActionButton>
        </div>
      )}
    </>
  );
}

function ForMembers({ additions }: AdditionsTo<'/event'>): ReactNode {
  const query = useApi('GET /api/calendar/events/{id}', { params: { id: useEventId() } });
  return (
    <Frame title={query.data?.title}>
      <Loaded query={query}>
        {(event) => (
          <Invitation event={event}>
            {event.replyPath ? (
              <ButtonLink to={event.replyPath as Address}>{t('events.openRegistration')}</ButtonLink>
            ) : (
              <ReplyCard key={event.id} event={event} />
            )}
            {event.reply && (
              <Added
                parts={additions.map(({ UnderReply }) => UnderReply)}
                event={event}
                reply={event.reply}
              />
            )}
          </Invitation>
        )}
      </Loaded>
    </Frame>
  );
}

function ForVisitors(): ReactNode {
  const query = useApi('GET /api/calendar/public-events/{id}', { params: { id: useEventId() } });
  if (errorCodeOf(query.error) === 'notFound')
    return (
      <CardPage title={t('events.heading')} lead={t('events.forMembers')}>
        <LogInLink>{t('events.logInToSee')}</LogInLink>
      </CardPage>
    );
  return (
    <Frame title={query.data?.title}>
      <Loaded query={query}>
        {(event) => (
          <Invitation event={event}>
            {event.state === 'open' && <LogInLink>{t('events.logInToReply')}</LogInLink>}
          </Invitation>
        )}
      </Loaded>
    </Frame>
  );
}

export function EventPage(props: AdditionsTo<'/event'>): ReactNode {
  const isMember = useIsMember();
  if (!useAssociation().hasEvents) return <Navigate to="/" replace />;
  return isMember ? <ForMembers {...props} /> : <ForVisitors />;
}
