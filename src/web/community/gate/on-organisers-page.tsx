import type { ReactNode } from 'react';
import type { ManagedEvent } from '../../../shared/community/events/contract.ts';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Fold } from '../../platform/ui/fold.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Section as Card } from '../../platform/ui/page.tsx';
import { Admissions } from './admissions.tsx';
import { Count } from './count.tsx';
import { EventLinks } from './event-links.tsx';

export const order = 30;

export function Section({ event: { id, state } }: { event: ManagedEvent }): ReactNode {
  const params = { id };
  const gate = useApi('GET /api/admin/calendar/events/{id}/gate', { params });
  const links = useApi('GET /api/admin/calendar/events/{id}/gate-links', { params });
  if (state === 'cancelled') return null;
  return (
    <Card title={t('gate.title')}>
      <Loaded query={gate}>
        {({ count, walkIns }) => (
          <>
            <Count {...count} />
            {walkIns.length > 0 && (
              <Fold title={t('gate.organiser.walkIns', { heads: count.walkIns })}>
                <Admissions bare admissions={walkIns} />
              </Fold>
            )}
            <EventLinks
              query={links}
              makeLabel={t('gate.organiser.makeLink')}
              lead={t('gate.organiser.linkLead')}
              make={(body) => api('POST /api/admin/calendar/events/{id}/gate-links', { params, body })}
              withdraw={(linkId) =>
                api('POST /api/admin/calendar/events/{id}/gate-links/withdraw', { params, body: { linkId } })
              }
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}
