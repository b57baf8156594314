import { z } from 'zod';
import { books, repeatable } from '../../core/payments/contract.ts';
import { anyAmount } from '../../core/payments/owed.ts';
import { decision, tablePage, tableQuery } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';

export const balance = z.object({
  replyIds: z.array(z.string()).describe('What it is for. Each is the subject of a choice.'),
  owedPaise: z.number().describe('Neither paid nor claimed'),
  claimedPaise: z.number().describe('In claims that wait for the treasurer'),
  paidPaise: z.number().describe('After refunds'),
  refundablePaise: z.number().describe('Paid, no longer due, and not yet settled'),
  keptPaise: z.number().describe('Paid, no longer due, and not to be refunded'),
});
export type Balance = z.infer<typeof balance>;

const refundOwed = z.object({
  paymentId: z.string(),
  payerName: z.string(),
  title: z.string().describe("The event's"),
  amountPaise: z.number(),
  cause: z.enum(['cancelled', 'withdrew', 'overpaid']),
});
export type RefundOwed = z.infer<typeof refundOwed>;

export const eventFeesContract = {
  'GET /api/calendar/events/{id}/fee': {
    access: 'member',
    summary: "What the caller's household owes, has claimed and has paid for an event",
    response: balance,
  },
  'GET /api/admin/event-refunds': {
    ...books,
    summary: 'The payments of event fees on which a refund is owed',
    query: z.object({ page: tableQuery.shape.page, payment: field.id.optional().describe('Only this one') }),
    response: tablePage(refundOwed).extend({ totalPaise: z.number().describe('On every page') }),
  },
  'POST /api/admin/event-refunds/{id}/keep': {
    ...books,
    summary: "Settle a payment's refund as not to be made",
    body: field.reason.extend({
      ...repeatable,
      amountPaise: anyAmount.describe('What the list showed. If that has changed, the answer is 409.'),
    }),
    response: decision,
  },
} satisfies Contract;
