import type { ReactNode } from 'react';
import type { ManagedEvent } from '../../../shared/community/events/contract.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { HeadCount } from './head-count.tsx';

export function Section({ event }: { event: ManagedEvent }): ReactNode {
  if (event.state !== 'cancelled') return <HeadCount eventId={event.id} />;
  return (
    <ButtonLink look="secondary" to={`/admin/manage/events/replies?id=${event.id}`}>
      {t('organising.list.open')}
    </ButtonLink>
  );
}

/** It comes before the gate. */
export const order = -1;
