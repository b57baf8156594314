import { z } from 'zod';
import {
  decision,
  exportRoute,
  ofAccount,
  sortBy,
  tablePage,
  tableQuery,
} from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import { limits } from '../../platform/limits.ts';
import type { Contract } from '../../platform/route.ts';
import { anyAmount } from './owed.ts';
import { entryKinds, paymentFilters, paymentMethods, paymentStatuses, shownMethods } from './statuses.ts';
import { claimVerdicts } from './verdicts.ts';
import { financialYear } from './year-field.ts';

export const repeatable = {
  requestId: field.id
    .optional()
    .describe('Any new id. Sent again with the same fields, the request succeeds and does nothing more.'),
};

const ownPayment = z.object({
  id: z.string(),
  paidFor: z.string().nullable().describe("Tells a payer's payments apart, in the caller's language"),
  method: z.enum(paymentMethods),
  paidBy: z.enum(shownMethods).describe('The method, with NEFT and RTGS told from UPI'),
  amountPaise: z.number(),
  status: z.enum(paymentStatuses),
  claimedAt: z.string(),
  receiptNumber: z.string().nullable(),
  refundPaise: z.number().nullable(),
});

export const paymentRow = ownPayment.extend({
  purpose: z.string(),
  purposeTitle: z.string(),
  payerId: z.string().nullable().describe('An account. Null if they have none, or once it is erased.'),
  payerName: z.string(),
  phone: z.string().nullable(),
  reference: z.string().nullable(),
  claimedReference: z.string().nullable().describe("What the member typed, where `reference` is the bank's"),
  referenceAlsoUsedBy: z.array(z.string()).describe('Other accounts only'),
  note: z.string().nullable(),
  reason: z.string().nullable(),
  takenBy: z.string().nullable(),
  receivedOn: z.string().nullable(),
  credit: z.object({ date: z.string(), amountPaise: z.number(), narration: z.string() }).nullable(),
  unclaimedPaise: z.number().describe('The part of its credit that no claim accounts for'),
  availablePaise: z
    .number()
    .nullable()
    .describe('For a waiting claim, what its credit has left for it, if one is known'),
  transferPaise: z
    .number()
    .nullable()
    .describe(
      'For a waiting claim with no credit that shares a transfer with others of its payer, their sum',
    ),
  verdict: z.enum(claimVerdicts).nullable().describe('What the statements so far say of it'),
  finding: z
    .object({ date: z.string(), amountPaise: z.number() })
    .nullable()
    .describe('The row of a statement that speaks against it'),
  shortPaise: z.number().describe('The part of the fee that an admin let go'),
  isOwnAct: z.boolean().describe('An admin acted on this payment of their own'),
  actions: z.array(z.enum(['approve', 'reject', 'refund', 'cancel'])),
});
export type PaymentRow = z.infer<typeof paymentRow>;

const paymentsQuery = tableQuery.extend({
  status: z.enum(paymentFilters).optional(),
  sort: sortBy('payer', 'amount', 'reference', 'claimedAt', 'status'),
  account: ofAccount,
  purpose: field.optionalShortText
    .optional()
    .describe('A name, or `all`. Without it, the matrimony fee alone.'),
});
export type PaymentsQuery = z.infer<typeof paymentsQuery>;

const approval = z.object({
  ...repeatable,
  receivedOn: field.date.optional(),
  amountPaise: anyAmount
    .optional()
    .describe('What arrived. Without it, the claim, or what its credit has left if that is less.'),
  despiteStatement: z
    .boolean()
    .optional()
    .describe('Needed where a statement showed it as failed or reversed, or its credit is used up'),
});
export type Approval = z.infer<typeof approval>;

const withReason = field.reason.extend(repeatable);
const refund = withReason.extend({ amountPaise: anyAmount, refundedOn: field.date });
export type Refund = z.infer<typeof refund>;

const refundCorrection = withReason.extend({
  entryId: z.number().int().describe('The refund, among the entries of the payment'),
  amountPaise: field
    .paise(0, 'sumInvalid', limits.largestPaise)
    .describe('What was really paid back, which may be nothing'),
});
export type RefundCorrection = z.infer<typeof refundCorrection>;

const bounce = withReason.extend({ bouncedOn: field.date });
export type Bounce = z.infer<typeof bounce>;

const paymentPage = paymentRow.extend({
  whatsAppUrl: z.string().nullable().describe('Sends the receipt, while it stands'),
  entries: z.array(
    z.object({
      id: z.number(),
      kind: z.enum(entryKinds),
      bookedOn: z.string(),
      amountPaise: z.number().describe('Negative where money leaves the books'),
      reason: z.string().nullable(),
      madeBy: z.string().nullable(),
      isCorrectable: z.boolean(),
    }),
  ),
});
export type PaymentPage = z.infer<typeof paymentPage>;

const nextReceipt = z.object({ next: z.string() });

const sums = z.object({
  upi: z.number(),
  cash: z.number(),
  cheque: z.number(),
  refunds: z.number(),
  net: z.number(),
});
const totals = z.object({
  year: z.number(),
  years: z.array(z.number()),
  months: z.array(sums.extend({ month: z.string() })),
  total: sums,
  waivers: z.number(),
});
export type Totals = z.infer<typeof totals>;

export const books = { access: 'admin', permission: 'payments.manage' } as const;

export const paymentsContract = {
  'GET /api/payments': {
    access: 'member',
    summary: "The caller's payments of the matrimony fee",
    response: z.object({ items: z.array(ownPayment) }),
  },
  'GET /api/payments/{id}/receipt.pdf': {
    access: 'member',
    queue: 'pages',
    summary: 'A receipt, for its payer or an admin',
    produces: 'application/pdf',
  },
  'GET /api/receipts/{token}': {
    access: 'public',
    queue: 'pages',
    summary: 'A receipt, for whoever was sent its link',
    produces: 'application/pdf',
  },
  'GET /api/admin/payments': {
    ...books,
    summary: 'The payment table, with those under review first',
    query: paymentsQuery,
    response: tablePage(paymentRow).extend({
      reversed: z.number().describe('How many approved payments a later statement undid'),
      purposes: z.array(z.object({ name: z.string(), title: z.string() })),
    }),
  },
  'GET /api/admin/payments/{id}': {
    ...books,
    summary: 'A payment, with its entries in the ledger',
    response: paymentPage,
  },
  'POST /api/admin/payments/{id}/correct-refund': {
    ...books,
    summary: 'Undo one refund today, and enter the right amount in its place',
    body: refundCorrection,
    response: decision,
  },
  'POST /api/admin/payments/{id}/bounce': {
    ...books,
    summary: 'Record that the bank returned a cheque. Its receipt is cancelled.',
    body: bounce,
    response: decision,
  },
  'POST /api/admin/payments/{id}/approve': {
    ...books,
    summary:
      'Approve a payment. It arrived on the day of its credit, or else of the claim, unless a day is given.',
    body: approval,
    response: decision,
  },
  'POST /api/admin/payments/{id}/reject': {
    ...books,
    summary: 'Reject a payment',
    body: withReason,
    response: decision,
  },
  'POST /api/admin/payments/{id}/refund': {
    ...books,
    summary: 'Record that some or all was paid back',
    body: refund,
    response: decision,
  },
  'POST /api/admin/payments/{id}/cancel': {
    ...books,
    summary: 'Cancel a mistaken payment and its receipt',
    body: withReason,
    response: decision,
  },
  'GET /api/admin/receipt-series': {
    ...books,
    summary: 'The number of the next receipt',
    response: nextReceipt,
  },
  'PUT /api/admin/receipt-series': {
    ...books,
    summary: "Go on from the last number that this year's paper book reached",
    body: z.object({ lastSerial: field.typedNumber(field.isWholeBetween(1, 99_999), 'serialInvalid') }),
    response: nextReceipt,
  },
  'GET /api/admin/payment-totals': {
    ...books,
    summary:
      'The matrimony fee in paise, by way of paying and by the month of arrival, in one April-to-March year',
    query: z.object({ year: financialYear.optional() }),
    response: totals,
  },
  'POST /api/admin/exports/payments': {
    ...exportRoute,
    permission: 'payments.manage',
    summary:
      "As .xlsx or CSV: a year's entries of every purpose, or without a year the payments of the matrimony fee",
    body: exportRoute.body.extend({ year: financialYear.optional() }),
  },
} satisfies Contract;
