import type { Generated } from 'kysely';
import type { EntryKind, PaymentMethod, PaymentStatus } from '../../../shared/core/payments/statuses.ts';
import type { Instant, Json, Row } from '../../platform/db/tables.ts';

export interface Payment {
  id: string;
  /** The books outlive those whom they name, so the account may be gone. */
  accountId: string | null;
  personId: string | null;
  purpose: string;
  /** What it pays for. Only its purpose reads it. */
  subjectId: string;
  categoryId: string | null;
  payerName: string;
  searchKey: string;
  method: PaymentMethod;
  takenBy: string | null;
  receivedOn: string | null;
  /** The statement's credit that pays it, and a digest by which a later statement's same credit is known. */
  credit: Json | null;
  creditKey: string | null;
  /** That credit's day and amount, by which it is found when another export words it differently. */
  creditDay: string | null;
  /** The bank's reference of that credit. It becomes `reference` on approval. */
  creditReference: string | null;
  /** What the member typed, where the bank's reference took its place. */
  claimedReference: string | null;
  /** What a statement showed against it, such as a reversal. */
  finding: Json | null;
  /** When a statement showed that it failed or was reversed, if it had been approved by then. */
  reversedAt: Instant | null;
  /** The part of what was owed that an admin let go. */
  shortPaise: number | null;
  /** When an admin last acted on this payment of their own. */
  ownActAt: Instant | null;
  /** Of the request that last changed it, so that the same one again changes nothing. */
  requestKey: string | null;
  /** Of the request that made it, and perhaps others with it. */
  originKey: string | null;
  receiptNumber: string | null;
  /** In a link that opens the receipt without logging in. */
  receiptToken: string | null;
  /** All that the receipt says, as it stood on the day. */
  receipt: Json | null;
  /** The sum of its refunds that stand, and the day of the last. */
  refundPaise: number | null;
  refundedOn: string | null;
  cancelledOn: string | null;
  amountPaise: number;
  reference: string | null;
  note: string | null;
  status: PaymentStatus;
  reason: string | null;
  createdAt: Instant;
  decidedAt: Instant | null;
}

interface EntryColumns extends Pick<Payment, 'purpose' | 'categoryId' | 'method'> {
  id: Generated<number>;
  paymentId: string;
  kind: EntryKind;
  bookedOn: string;
  /** Negative where money leaves the books. */
  amountPaise: number;
  reason: string | null;
  /** The refund that it undoes. */
  undoesId: number | null;
  /** A name. Entries that were carried over from the first release have none. */
  madeBy: string | null;
  createdAt: Instant;
}

declare module '../../platform/db/tables.ts' {
  interface Tables {
    payments: Payment;
    ledgerEntries: EntryColumns;
    /** Numbers that a paper book used, or that were issued after the backup that was restored. */
    skippedReceipts: {
      year: number;
      firstSerial: number;
      lastSerial: number;
      madeBy: string | null;
      createdAt: Instant;
    };
    /** By the year in whose April each began. */
    closedYears: { year: number; closedAt: Instant; closedBy: string };
  }
}

export type LedgerEntry = Row<'ledgerEntries'>;
