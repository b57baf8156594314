import { useQuery } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import { features } from '../../platform/feature.ts';

/** Says what an action means for the thing that was paid for. */
export type Consequence = ComponentType<{ action: 'approve' | 'refund' }>;

/** What the payment's own purpose adds to a confirmation, on whichever screen that opens. */
export function useConsequences(purpose: string): (Consequence | undefined)[] {
  const { data: additions = [] } = useQuery({
    queryKey: ['additions to the payments table'],
    queryFn: () =>
      Promise.all(features.flatMap(({ addsTo }) => addsTo?.['/admin/manage/payments']?.() ?? [])),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return additions.map(({ consequenceOf }) => consequenceOf?.[purpose]);
}
