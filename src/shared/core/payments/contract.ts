import { z } from 'zod';
import { genders } from '../../matrimony/profiles/profile-fields.ts';
import { decision, tablePage, tableQuery } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { parseReference } from '../association/upi.ts';
import { paymentMethods, paymentStatuses } from './statuses.ts';
import { claimVerdicts } from './verdicts.ts';

export const repeatable = {
  requestId: field.id
    .optional()
    .describe('Any new id. Sent again with the same fields, the request succeeds and does nothing more.'),
};

const claim = z.object({
  ...repeatable,
  reference: field.optionalShortText
    .transform(field.readWith((text) => (text === '' ? '' : parseReference(text)), 'referenceInvalid'))
    .default(''),
  note: field.optionalShortText.default(''),
  gender: z.enum(genders, 'choiceRequired').optional().describe('Needed where the fee differs by gender'),
});
export type Claim = z.infer<typeof claim>;

const feeQuery = z.object({ gender: z.enum(genders).optional() });

const fee = z.object({
  amountPaise: z.number(),
  byGender: z
    .object({ Male: z.number(), Female: z.number() })
    .nullable()
    .describe('Null where both pay the same'),
  payee: z.string(),
  upiId: z.string().nullable(),
  upiLink: z.string().nullable().describe('Present only when the association offers "Open UPI app"'),
  qrImage: z.string().nullable(),
});
export type Fee = z.infer<typeof fee>;

const profileLabel = z.object({
  name: z.string().nullable(),
  position: z.number().describe("Its place among its account's profiles, from 1"),
});

const ownPayment = z.object({
  id: z.string(),
  profile: profileLabel.nullable().describe('Given where the payer has several profiles or payments'),
  method: z.enum(paymentMethods),
  amountPaise: z.number(),
  status: z.enum(paymentStatuses),
  claimedAt: z.string(),
  receiptNumber: z.string().nullable(),
  refundPaise: z.number().nullable(),
});

export const paymentRow = ownPayment.extend({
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

const paymentsQuery = tableQuery.extend({ status: z.enum(paymentStatuses).optional() });
export type PaymentsQuery = z.infer<typeof paymentsQuery>;

const whose = { ...repeatable, accountId: field.id, profileId: field.id.optional() };
const inHand = {
  ...whose,
  amountPaise: field.paise(1, 'amountInvalid'),
  receivedOn: field.date,
  takenBy: field.shortText(),
  acceptShort: z
    .boolean()
    .optional()
    .describe('False refuses less than the fee. Otherwise the shortfall is logged.'),
};
const recording = z.discriminatedUnion(
  'method',
  [
    z.object({ ...inHand, method: z.literal('cash') }),
    z.object({ ...inHand, method: z.literal('cheque'), reference: field.shortText() }),
    z.object({ ...whose, method: z.literal('waiver'), reason: field.longText('reasonRequired') }),
  ],
  'choiceRequired',
);
export type Recording = z.infer<typeof recording>;

const approval = z.object({
  ...repeatable,
  receivedOn: field.date.optional(),
  despiteStatement: z
    .boolean()
    .optional()
    .describe('Needed where a statement showed it as failed or reversed'),
});
export type Approval = z.infer<typeof approval>;

const withReason = field.reason.extend(repeatable);
const refund = withReason.extend({ amountPaise: field.paise(1, 'amountInvalid'), refundedOn: field.date });
export type Refund = z.infer<typeof refund>;

const payer = z.object({
  accountId: z.string(),
  name: z.string(),
  username: z.string(),
  phone: z.string(),
  unpaid: z
    .array(
      z.object({
        profileId: z.string().optional(),
        number: z.number().nullable(),
        isClaimed: z.boolean(),
        isMatched: z.boolean().describe('A credit pays its claim, so nothing can be recorded in its place'),
        profile: profileLabel.nullable().describe('Given where the account has several'),
        feesPaise: z
          .array(z.number())
          .describe('Two where the fee differs by gender and the gender is not known'),
      }),
    )
    .describe('What a payment can be recorded for. Without a profile id, it begins the first profile.'),
});
export type Payer = z.infer<typeof payer>;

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
  'GET /api/fee': { access: 'member', summary: 'The fee and how to pay it', query: feeQuery, response: fee },
  'GET /api/fee/qr': {
    access: 'member',
    summary: 'The QR code to pay by',
    query: feeQuery,
    produces: 'image/png',
  },
  'POST /api/payments': {
    access: 'member',
    summary: "Claim that the fee was sent. An account's first claim begins its profile.",
    query: field.actingProfile,
    body: claim,
    response: z.object({ id: z.string(), profileId: z.string(), status: z.enum(paymentStatuses) }),
  },
  'GET /api/payments': {
    access: 'member',
    summary: "The caller's payments",
    response: z.object({ items: z.array(ownPayment) }),
  },
  'GET /api/payments/{id}/receipt.pdf': {
    access: 'member',
    summary: 'A receipt, for its payer or an admin',
    produces: 'application/pdf',
  },
  'GET /api/admin/payments': {
    ...books,
    summary: 'The payment table, with those under review first',
    query: paymentsQuery,
    response: tablePage(paymentRow),
  },
  'POST /api/admin/payments': {
    ...books,
    summary: 'Record cash, a cheque or a waiver',
    body: recording,
    response: decision,
  },
  'GET /api/admin/payers': {
    ...books,
    summary: 'Up to 10 members, to record a payment for',
    query: z.object({ q: field.optionalShortText.default('') }),
    response: z.object({ items: z.array(payer) }),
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
  'GET /api/admin/payment-totals': {
    ...books,
    summary: 'Paise by way of paying and by the month of arrival, in one April-to-March year',
    query: z.object({ year: z.coerce.number<number>().int().min(1900).max(9000).optional() }),
    response: totals,
  },
} satisfies Contract;
