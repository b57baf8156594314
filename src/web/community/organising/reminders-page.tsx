import type { ReactNode } from 'react';
import { SendNext } from '../../core/send-next/send-next.tsx';
import { t } from '../../platform/translate.ts';
import { useEventId } from '../events/parts.tsx';
import { PageOfEvent } from './event-frame.tsx';

export function RemindersPage(): ReactNode {
  const title = t('organising.remind.title');
  return (
    <PageOfEvent narrow title={title} lead={t('organising.remind.lead')}>
      <SendNext route="POST /api/admin/send-next/events/{id}" id={useEventId()} title={title} />
    </PageOfEvent>
  );
}
