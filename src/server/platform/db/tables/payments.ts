import type { Gender } from '../../../../shared/rules/profile-fields.ts';
import type { PaymentMethod, PaymentStatus } from '../../../../shared/rules/stages.ts';
import type { Instant, Json } from './values.ts';

export interface PaymentTables {
  payments: {
    id: string;
    accountId: string;
    profileId: string;
    payerName: string;
    searchKey: string;
    method: PaymentMethod;
    /** What it was paid for, where the fee differed by gender. */
    gender: Gender | null;
    takenBy: string | null;
    receivedOn: string | null;
    /** The statement's credit that pays it, and a digest by which a later statement's same credit is known. */
    credit: Json | null;
    creditKey: string | null;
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
  };
}
