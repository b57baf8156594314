export const consents = ['booklet', 'bookletPhoto', 'stage', 'screenPhoto'] as const;
export type Consent = (typeof consents)[number];

/** `hidden` keeps its seats, but its profile is paused, suspended or sent back. */
export const entryStates = ['registered', 'waiting', 'hidden', 'withdrawn'] as const;
export type EntryState = (typeof entryStates)[number];

export const entryFilters = [
  'arrived',
  'notArrived',
  'late',
  ...consents,
  'waiting',
  'hidden',
  'withdrawn',
] as const;
export type EntryFilter = (typeof entryFilters)[number];

export const MOST_COMPANIONS = 10;
