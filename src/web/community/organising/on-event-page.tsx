import type { ReactNode } from 'react';
import type { ManagedEvent } from '../../../shared/community/events/contract.ts';
import { HeadCount } from './head-count.tsx';

export function Section({ event }: { event: ManagedEvent }): ReactNode {
  return <HeadCount eventId={event.id} />;
}

/** It comes before the gate. */
export const order = -1;
