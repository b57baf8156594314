import type {
  InterestStatus,
  reportReasons,
  reportStatuses,
} from '../../../../shared/matrimony/profiles/stages.ts';
import type { Instant, Json } from './values.ts';

export interface MatchmakingTables {
  shortlist: { profileId: string; targetId: string; note: string | null; createdAt: Instant };
  /** A pair may have several, of which only the latest can be pending or accepted. */
  interests: {
    id: string;
    fromId: string;
    toId: string;
    /** A pending one has lapsed once `lapsesAt` is past, unless it was held before that. */
    status: Exclude<InterestStatus, 'lapsed'>;
    note: string;
    /** The receiver's note, if they sent an interest of their own while this one waited. */
    replyNote: string | null;
    fromAddresses: 'shared' | 'kept';
    toAddresses: 'shared' | 'kept';
    /** Counts a pair's interests from 1. */
    round: number;
    /** The profile that declined, withdrew or ended it. */
    closedBy: string | null;
    createdAt: Instant;
    lapsesAt: Instant;
    /** Set while either side cannot take part. `lapsesAt` then moves on by that time. */
    heldSince: Instant | null;
    /** What the blocked side still takes it for, so that a block cannot be told from a pause. */
    statusBeforeBlock: 'pending' | 'accepted' | null;
  };
  /** A profile's addresses are withheld from the account and its family, whatever becomes of their interests. */
  keptAddresses: { profileId: string; accountId: string };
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
    /** The notes between the two families, copied since erasing a profile erases its interests. */
    notes: Json | null;
    searchKey: string;
    status: (typeof reportStatuses)[number];
    outcome: string | null;
    createdAt: Instant;
    closedAt: Instant | null;
  };
}
