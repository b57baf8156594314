import type { ReactNode } from 'react';
import type { ManagedEvent } from '../../../shared/community/events/contract.ts';
import { useAssociation } from '../../core/association/association.ts';
import { api } from '../../platform/api.ts';
import { formatInstant } from '../../platform/dates.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import type { Address } from '../../platform/navigation.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { confirm, withReason } from '../../platform/ui/confirm.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { describeSeats } from './manage-page.tsx';
import { EventFacts, useEventId } from './parts.tsx';
import { ShareEvent } from './share.tsx';

function cancel(event: ManagedEvent): void {
  const { id, title } = event;
  const hasFee = event.adultFeePaise + event.childFeePaise + event.guestFeePaise > 0;
  confirm({
    ...withReason,
    text: t('events.manage.confirmCancel', { title }),
    content: hasFee && <p>{t('events.manage.cancelRefunds')}</p>,
    async run(body) {
      await api('POST /api/admin/calendar/events/{id}/cancel', { params: { id }, body });
      await refresh('events');
    },
  });
}

function Summary({ event }: { event: ManagedEvent }): ReactNode {
  const { id, title, state, isPublic, repliesCloseAt, adminPath } = event;
  const { hasEvents } = useAssociation();
  return (
    <section className="card stack gap-3">
      {!hasEvents && !adminPath && <Note>{t('events.manage.switchedOff')}</Note>}
      {/* The feature that runs an event has its own words for the fees, and its own form. */}
      <EventFacts event={event} fees={adminPath ? '' : undefined} />
      <div className="text-soft">
        {state !== 'cancelled' && <p>{describeSeats(event)}</p>}
        {repliesCloseAt && <p>{t('events.closesAt', { time: formatInstant(repliesCloseAt) })}</p>}
        {hasEvents && <p>{t(isPublic ? 'events.manage.public' : 'events.manage.membersOnly')}</p>}
      </div>
      <div className="flex items-center justify-between gap-2">
        {hasEvents && <ShareEvent event={event} />}
        {state !== 'cancelled' && !(adminPath && state === 'over') && (
          <More of={title} compact={hasEvents}>
            {!adminPath && (
              <ButtonLink to={`/admin/manage/events/edit?id=${id}`}>{t('events.manage.edit')}</ButtonLink>
            )}
            {hasEvents && <ButtonLink to={`/event?id=${id}`}>{t('events.manage.asMember')}</ButtonLink>}
            {state !== 'over' && (
              <Button look="danger" onClick={() => cancel(event)}>
                {t('events.manage.cancel')}
              </Button>
            )}
          </More>
        )}
      </div>
    </section>
  );
}

export function OrganiserPage({ additions }: AdditionsTo<'/admin/manage/events/event'>): ReactNode {
  const query = useApi('GET /api/admin/calendar/events/{id}', { params: { id: useEventId() } });
  const back = (query.data?.adminPath ?? '/admin/manage/events') as Address;
  return (
    <Page narrow title={query.data?.title ?? t('events.heading')} back={back}>
      <Loaded query={query}>
        {(event) => (
          <>
            <Summary event={event} />
            <Added parts={additions.map(({ Section }) => Section)} event={event} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
