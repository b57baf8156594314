import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useEventId } from '../../community/events/parts.tsx';
import { apiQuery } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';

/** What stands beside a number with no card. A family's own candidates are among these. */
export function NotShown({ serial }: { serial: number }): ReactNode {
  const meetId = useEventId();
  // A number never changes, so an advance costs no second request.
  const { data } = useQuery({ ...apiQuery('GET /api/meets'), staleTime: Infinity });
  const own = data?.items
    .find(({ id }) => id === meetId)
    ?.candidates.find(({ entry }) => entry?.serial === serial);
  if (!own) return t('hall.notShown');
  return <strong className="text-action">{t('hall.own', { name: own.name })}</strong>;
}
