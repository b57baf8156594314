import type { PauseCause } from '../../../shared/core/mail/contract.ts';
import type { Instant } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** One row: the state of the whole queue, which all processes share. */
    outbox: {
      id: number;
      /** The process that holds the one connection. */
      sender: string | null;
      leasedUntil: Instant | null;
      pausedUntil: Instant | null;
      /** These three describe the failures since the last mail that went. */
      failures: number;
      cause: PauseCause | null;
      answer: string | null;
      /** When the server was last found to offer no encryption. */
      unencryptedAt: Instant | null;
    };
    /** How many mails went in each hour. It is kept apart from the mails, which an erasure deletes. */
    mailCounts: { hour: string; count: number; lastSentAt: Instant };
  }
}
