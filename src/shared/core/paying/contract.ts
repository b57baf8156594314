import { z } from 'zod';
import * as field from '../../platform/fields.ts';
import { limits } from '../../platform/limits.ts';
import type { Contract } from '../../platform/route.ts';
import { parseReference } from '../association/upi.ts';
import { repeatable } from '../payments/contract.ts';
import { choices, owed } from '../payments/owed.ts';
import { paymentStatuses, shownMethods } from '../payments/statuses.ts';

export const wayToPay = z.object({
  amountPaise: z.number(),
  payee: z.string(),
  upiId: z.string().nullable(),
  upiLink: z.string().nullable().describe('Present only when the association offers "Open UPI app"'),
  qrImage: z.string().nullable(),
});
export type WayToPay = z.infer<typeof wayToPay>;

export const amountQuery = z.object({
  amountPaise: z.coerce
    .number<number>('sumInvalid')
    .refine(field.isWholeBetween(1, limits.largestPaise), 'sumInvalid'),
});

/** What a payer says of a transfer that they have made. */
export const transferFields = {
  ...repeatable,
  reference: field.optionalShortText
    .transform(field.readWith((text) => (text === '' ? '' : parseReference(text)), 'referenceInvalid'))
    .default(''),
  note: field.optionalShortText.default(''),
};

const claim = z.object({ ...transferFields, choices });
export type Claim = z.infer<typeof claim>;

export const ownPayment = z.object({
  id: z.string(),
  purpose: z.string(),
  title: z.string().describe("Its purpose, in the caller's language"),
  paidFor: z.string().nullable(),
  paidBy: z.enum(shownMethods),
  amountPaise: z.number(),
  status: z.enum(paymentStatuses),
  day: z.string().describe('On which the money arrived, or else of the claim'),
  reference: z.string().nullable(),
  reason: z.string().nullable().describe('Why it was rejected or cancelled'),
  receiptNumber: z.string().nullable(),
  refundPaise: z.number().nullable(),
});
export type OwnPayment = z.infer<typeof ownPayment>;

export const payingContract = {
  'GET /api/pay/owed': {
    access: 'member',
    summary: "What the caller's household owes or may pay, of every purpose",
    response: z.object({ items: z.array(owed) }),
  },
  'GET /api/pay/upi': {
    access: 'member',
    summary: 'How to pay an amount by UPI',
    query: amountQuery,
    response: wayToPay,
  },
  'GET /api/pay/qr': {
    access: 'member',
    queue: 'drawing',
    summary: 'The QR code to pay an amount by',
    query: amountQuery,
    produces: 'image/png',
  },
  'POST /api/pay/claims': {
    access: 'member',
    summary: 'Claim that one transfer paid for these. What has a `path` is claimed by its own route.',
    body: claim,
    response: z.object({ ids: z.array(z.string()) }),
  },
  'GET /api/pay/payments': {
    access: 'member',
    summary: "The caller's claims and receipts of every purpose, the newest first",
    response: z.object({ items: z.array(ownPayment) }),
  },
} satisfies Contract;
