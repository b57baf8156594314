import type { EntryKind } from '../payments/statuses.ts';

/** The first three add up to the last. Money that left the books is negative. */
export const sumNames = ['received', 'refunds', 'corrections', 'net'] as const;
export type Sums = Record<(typeof sumNames)[number], number>;

export const sumOfKind = {
  receipt: 'received',
  refund: 'refunds',
  refundUndone: 'refunds',
  cancellation: 'corrections',
  bounce: 'corrections',
} as const satisfies Record<EntryKind, keyof Sums>;
