import type { ReactNode } from 'react';
import { useAccount } from '../../core/accounts/session.ts';
import { usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { HomeSection } from '../../platform/ui/home-section.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { MembersRow } from './parts.tsx';

function NextEvent(): ReactNode {
  const { data } = usePagedApi('GET /api/calendar/events', { when: 'coming' });
  // A feature that runs an event shows it on Home itself.
  const events = data?.pages[0]?.items.filter(({ replyPath }) => !replyPath) ?? [];
  const next = events.findIndex(({ state }) => state !== 'cancelled');
  // A family that meant to come must not miss that an earlier one is cancelled.
  const shown = (next < 0 ? events : events.slice(0, next + 1)).filter(
    ({ state, reply }) => state !== 'cancelled' || (reply && reply.status !== 'notComing'),
  );
  if (shown.length === 0) return null;
  return (
    <HomeSection title={t('events.next')}>
      <Rows>
        {shown.map((event) => (
          <MembersRow key={event.id} event={event} />
        ))}
      </Rows>
    </HomeSection>
  );
}

export function News(): ReactNode {
  return useAccount().hasEvents && <NextEvent />;
}

/** Under the notices, and above the rest. */
export const order = -15;
