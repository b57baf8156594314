import type { Instant, Json } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    meets: {
      /** Its event's id. The event holds the title, times, capacity and fees. */
      id: string;
      /** The last day on which a registration is in time for the booklet. */
      bookletClosesOn: string | null;
      frozenAt: Instant | null;
      /** How many numbers each series has given. They outlast erased entries, so that none is given twice. */
      womenNumbered: number;
      menNumbered: number;
    };
    /** It outlasts a withdrawal, so that whoever comes back has the same number. */
    meetEntries: {
      id: string;
      meetId: string;
      profileId: string;
      /** Holds the seats, the fee and the pass. The candidate is its one adult, and the companions are its guests. */
      replyId: string;
      serial: number | null;
      /** Set when it was numbered too late for the booklet. It then belongs in the supplement. */
      lateAt: Instant | null;
      /** When each consent was given. Null is no. */
      bookletAt: Instant | null;
      bookletPhotoAt: Instant | null;
      stageAt: Instant | null;
      screenPhotoAt: Instant | null;
      /** Who told the convenor and how, if the last change was made on the family's word. */
      word: Json | null;
      arrivedAt: Instant | null;
      createdAt: Instant;
    };
  }
}
