import type { PaymentMethod, PaymentStatus } from '../../../shared/core/payments/statuses.ts';
import type { Instant, Json } from '../../platform/db/tables.ts';

export interface Payment {
  id: string;
  accountId: string;
  /** The id of its subject: what it pays for. The core never reads it. */
  profileId: string;
  payerName: string;
  searchKey: string;
  method: PaymentMethod;
  takenBy: string | null;
  receivedOn: string | null;
  /** The statement's credit that pays it, and a digest by which a later statement's same credit is known. */
  credit: Json | null;
  creditKey: string | null;
  /** The bank's reference of that credit. It becomes `reference` on approval. */
  creditReference: string | null;
  /** What the member typed, where the bank's reference took its place. */
  claimedReference: string | null;
  /** What a statement showed against it, such as a reversal. */
  finding: Json | null;
  /** When a statement showed that it failed or was reversed, if it had been approved by then. */
  reversedAt: Instant | null;
  /** The part of the fee that an admin let go. */
  shortPaise: number | null;
  /** When an admin last acted on this payment of their own. */
  ownActAt: Instant | null;
  /** Of the request that last changed it, so that the same one again changes nothing. */
  requestKey: string | null;
  receiptNumber: string | null;
  /** All that the receipt says, as it stood on the day. */
  receipt: Json | null;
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

declare module '../../platform/db/tables.ts' {
  interface Tables {
    payments: Payment;
  }
}
