import type { ReactNode } from 'react';
import type { MembersEvent } from '../../../shared/community/events/contract.ts';
import { FeeState } from './fee-state.tsx';

export function UnderReply({ event }: { event: MembersEvent }): ReactNode {
  return <FeeState eventId={event.id} />;
}

/** Paying comes before the pass. */
export const order = -1;
