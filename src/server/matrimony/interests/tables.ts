import type { InterestStatus } from '../../../shared/matrimony/browsing/interest-statuses.ts';
import type { Instant } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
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
      /** When the receiver was told that it is about to lapse. */
      remindedAt: Instant | null;
      /** The status that the blocked side still sees, so that a block cannot be told from a pause. */
      statusBeforeBlock: 'pending' | 'accepted' | null;
    };
    /** A profile's addresses are withheld from the account and those linked to it, whatever becomes of their interests. */
    keptAddresses: { profileId: string; accountId: string };
  }
}
