import type { Instant } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** When the owner agreed to the printing of each part. Null is no. */
    printConsents: {
      profileId: string;
      detailsAt: Instant | null;
      photoAt: Instant | null;
      contactsAt: Instant | null;
    };
    booklets: {
      id: string;
      title: string;
      status: 'making' | 'ready' | 'failed';
      /** How many profiles it has, and how many of them are drawn so far. */
      total: number;
      done: number;
      /** How many files it is stored in. */
      parts: number;
      bytes: number;
      createdAt: Instant;
      /** The last sign of life from the process that makes it. */
      touchedAt: Instant;
      expiresAt: Instant;
    };
    bookletEntries: { bookletId: string; profileId: string };
  }
}
