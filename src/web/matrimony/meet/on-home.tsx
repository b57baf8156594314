import type { ReactNode } from 'react';
import type { Candidate } from '../../../shared/matrimony/meet/contract.ts';
import { serialText } from '../../../shared/matrimony/meet/serials.ts';
import { EventRow } from '../../community/events/parts.tsx';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { HomeSection } from '../../platform/ui/home-section.tsx';
import { Rows } from '../../platform/ui/rows.tsx';

/** Beside the next event. */
export const order = -14;

function statusOf(candidates: Candidate[]): string {
  const lines = candidates.flatMap(({ name, entry }) => {
    if (!entry || entry.state === 'withdrawn') return [];
    const { state, serial } = entry;
    return `${name}: ${serial && state === 'registered' ? serialText(serial) : t(`meet.states.${state}`)}`;
  });
  return lines.join(' · ') || t('meet.own.open');
}

export function News(): ReactNode {
  const meets = useApi('GET /api/meets').data?.items ?? [];
  if (meets.length === 0) return null;
  return (
    <HomeSection title={t('overview.tiles.meet.title')}>
      <Rows>
        {meets.map((meet) => (
          <EventRow
            key={meet.id}
            event={meet}
            to={`/meet?id=${meet.id}`}
            status={statusOf(meet.candidates)}
          />
        ))}
      </Rows>
    </HomeSection>
  );
}
