import type { InterestStatus, reportReasons, reportStatuses } from '../../../../shared/rules/stages.ts';
import type { Instant } from './values.ts';

export interface MatchmakingTables {
  shortlist: { profileId: string; targetId: string; note: string | null; createdAt: Instant };
  /** A pair may have several, of which only the latest can be pending or accepted. */
  interests: {
    id: string;
    fromId: string;
    toId: string;
    /** A pending one has lapsed once `lapsesAt` is past. */
    status: Exclude<InterestStatus, 'lapsed'>;
    note: string;
    fromAddresses: 'shared' | 'kept';
    toAddresses: 'shared' | 'kept';
    /** Counts a pair's interests from 1. */
    round: number;
    /** The profile that declined, withdrew or ended it. */
    closedBy: string | null;
    createdAt: Instant;
    lapsesAt: Instant;
  };
  contactViews: { profileId: string; viewerId: string; openedAt: Instant };
  blocks: {
    id: string;
    accountId: string;
    blockedId: string;
    /** The profile on which Block was pressed. */
    profileId: string | null;
    profileNumber: number;
    createdAt: Instant;
  };
  reports: {
    id: string;
    reporterId: string;
    reporterName: string;
    /** Null if no profile had the number when it was reported. */
    profileId: string | null;
    profileNumber: number;
    ownerId: string | null;
    ownerName: string | null;
    /** The owner's family, set once the owner's account is erased. */
    familyId: string | null;
    reason: (typeof reportReasons)[number];
    text: string;
    theirNote: string;
    searchKey: string;
    status: (typeof reportStatuses)[number];
    outcome: string | null;
    createdAt: Instant;
    closedAt: Instant | null;
  };
}
