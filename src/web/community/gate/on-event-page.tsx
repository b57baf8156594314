import type { ReactNode } from 'react';
import type { MembersEvent, OwnReply } from '../../../shared/community/events/contract.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Section } from '../../platform/ui/page.tsx';
import { PassCard } from './pass-card.tsx';

export const order = 20;

function OwnPass({ id }: { id: string }): ReactNode {
  const query = useApi('GET /api/calendar/events/{id}/pass', { params: { id } });
  return (
    <Section title={t('gate.pass.title')}>
      <Loaded query={query}>{({ pass }) => pass && <PassCard pass={pass} />}</Loaded>
    </Section>
  );
}

export function UnderReply({ event, reply }: { event: MembersEvent; reply: OwnReply }): ReactNode {
  if (reply.status !== 'going' || event.state === 'cancelled' || event.replyPath) return null;
  // A changed reply fetches the pass again.
  return <OwnPass key={reply.version} id={event.id} />;
}
