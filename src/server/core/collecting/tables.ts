import type { Generated } from 'kysely';
import type { HoldingRow } from '../../../shared/core/collecting/contract.ts';
import type { Instant, Row } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** Only added. What a collector holds is the sum of theirs. */
    holdingEntries: {
      id: Generated<number>;
      /** An account's id, or a digest of a name that is no collector's. Like the books, it outlives the account. */
      collectorId: string;
      collectorName: string;
      kind: HoldingRow['kind'];
      bookedOn: string;
      /** Negative where it leaves their hands. Both are 0 for a UPI payment that they saw. */
      cashPaise: number;
      chequePaise: number;
      paymentId: string | null;
      /** The handing-in that it undoes. */
      undoesId: number | null;
      note: string | null;
      madeBy: string;
      requestKey: string | null;
      createdAt: Instant;
    };
  }
}

export type HoldingEntry = Row<'holdingEntries'>;
