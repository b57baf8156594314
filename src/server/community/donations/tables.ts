import type { Donor } from '../../../shared/community/donations/details.ts';
import type { Instant } from '../../platform/db/tables.ts';

/** Its flags are 0 or 1. */
export interface Fund {
  id: string;
  name: string;
  words: string;
  targetPaise: number | null;
  hasAppeal: number;
  isForOneEvent: number;
  isClosed: number;
  createdAt: Instant;
}

/** The subject of one payment, which holds the donor's name and the money. Its flags are 0 or 1. */
export interface Donation extends Omit<Donor, 'showsName'> {
  id: string;
  /** Null for the general fund. */
  fundId: string | null;
  /** By this an erasure finds it, since the payment has forgotten the person by then. */
  personId: string | null;
  showsName: number;
  isFirm: number;
  inMemoryOf: string;
  occasion: string;
  isCorpus: number;
  direction: string;
  isForeign: number;
  isUnknown: number;
  /** Only cash over the limit has one, so it is the flag too. Nothing removes it. */
  cashReason: string;
}

declare module '../../platform/db/tables.ts' {
  interface Tables {
    funds: Fund;
    donations: Donation;
  }
}
