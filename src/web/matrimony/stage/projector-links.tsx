import type { ReactNode } from 'react';
import { EventLinks } from '../../community/gate/event-links.tsx';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Section } from '../../platform/ui/page.tsx';

export function ProjectorLinks({ id }: { id: string }): ReactNode {
  return (
    <Section title={t('stage.projector')}>
      <EventLinks
        query={useApi('GET /api/admin/meets/{id}/projector-links', { params: { id } })}
        makeLabel={t('stage.makeLink')}
        lead={t('stage.linkLead')}
        make={(body) => api('POST /api/admin/meets/{id}/projector-links', { params: { id }, body })}
        withdraw={(linkId) =>
          api('POST /api/admin/meets/{id}/projector-links/withdraw', { params: { id }, body: { linkId } })
        }
      />
    </Section>
  );
}
