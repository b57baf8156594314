import type { Instant, Row } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** Opens one screen of one event to someone who need not log in. */
    eventLinks: {
      id: string;
      eventId: string;
      /** The screen that it opens, such as `gate`. */
      use: string;
      name: string;
      tokenDigest: string;
      withdrawnAt: Instant | null;
      createdAt: Instant;
    };
    /** A reply keeps its pass through every change, so a screenshot stays good. */
    passes: {
      replyId: string;
      eventId: string;
      /** Six digits, to be read aloud. */
      code: string;
      /** In the QR code's address. It is shown again and again, so it cannot be a digest. */
      token: string;
    };
    admissions: {
      /** Made by the volunteer's phone, so that a request sent again counts once. */
      id: string;
      eventId: string;
      /** Null for a walk-in. */
      replyId: string | null;
      /** Null again after the retention period. */
      walkInName: string | null;
      heads: number;
      linkId: string | null;
      undoneAt: Instant | null;
      createdAt: Instant;
    };
  }
}

export type EventLink = Row<'eventLinks'>;
export type Admission = Row<'admissions'>;
