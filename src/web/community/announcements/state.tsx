import type { ReactNode } from 'react';
import type { TrackedAnnouncement } from '../../../shared/community/announcements/contract.ts';
import { t } from '../../platform/translate.ts';
import { Badge } from '../../platform/ui/status.tsx';

const tones = {
  waiting: 'wait',
  published: 'good',
  declined: 'danger',
  withdrawn: 'plain',
  ended: 'plain',
} as const;

export function stateOf({ status, hasEnded }: TrackedAnnouncement): keyof typeof tones {
  return status === 'published' && hasEnded ? 'ended' : status;
}

export function StateBadge(notice: TrackedAnnouncement): ReactNode {
  const state = stateOf(notice);
  return <Badge tone={tones[state]}>{t(`announcements.states.${state}`)}</Badge>;
}
