import type { Consent } from '../../../shared/matrimony/meet/entries.ts';
import type { Row } from '../../platform/db/tables.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';

/** What an entry stopped showing. `everything` takes in all the consents. */
export type HiddenPart = 'everything' | Consent;

declare module '../../platform/feature.ts' {
  interface Feature {
    /**
     * Less of the entry may be shown. `everything` follows a withdrawal, a lost seat, a handover, a cancelled meet,
     * and a profile that is hidden or about to be erased. In that last case `shownEntries` still holds it.
     */
    onMeetEntryHidden?(
      tx: Transaction,
      entry: Row<'meetEntries'>,
      part: HiddenPart,
      actor: Actor | null,
    ): Promise<void>;
    /** Anything changed among a meet's entries: a number, an arrival, a consent, or who is shown. */
    onMeetEntriesChanged?(tx: Transaction, meetId: string): Promise<void>;
  }
}
