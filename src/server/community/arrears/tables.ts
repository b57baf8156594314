import type { Instant } from '../../platform/db/tables.ts';
import type { StoredPdf } from '../../platform/pdf/stored-pdf.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** When the household of someone who owed was last reminded, in each way. */
    duesReminders: { personId: string; mailedAt: Instant | null; whatsAppAt: Instant | null };
    /** With a digest of the voters, by which a list is found to be out of date. */
    voterLists: StoredPdf & { asOf: string; votersDigest: string };
  }
}
