export const terms = ['yearly', 'life'] as const;
export type Term = (typeof terms)[number];

export const holderKinds = ['person', 'household'] as const;
export type HolderKind = (typeof holderKinds)[number];

/** The first two are good standing. */
export const standingStatuses = ['life', 'paid', 'owing'] as const;
export type StandingStatus = (typeof standingStatuses)[number];

/** The name of the purpose in the books. */
export const DUES = 'dues';

/** No earlier year is ever owed. */
export const EARLIEST_YEAR = 2000;

/** The `fromYear` of a fee that holds for all the years before a class's first. */
export const BEFORE = 0;
