import type { reportReasons, reportStatuses } from '../../../shared/matrimony/safety/statuses.ts';
import type { Instant, Json } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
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
}
