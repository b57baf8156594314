import type { Screen } from '../../platform/feature.ts';

type Audience = Pick<Screen, 'audience' | 'frame'>;

/** A screen that acts for one of the account's profiles. */
export const forOneProfile: Audience = {
  audience: 'member',
  frame: async () => (await import('./frames.tsx')).NamedProfileOnly,
};

/** The account must also have an approved profile. */
export const forSubscribers: Audience = {
  audience: 'member',
  frame: async () => (await import('./frames.tsx')).SubscribersOnly,
};

/** The profile must also be open: neither paused nor engaged. */
export const whileLooking: Audience = {
  audience: 'member',
  frame: async () => (await import('./frames.tsx')).OpenProfileOnly,
};
