import { z } from 'zod';
import { paymentStatuses } from '../rules/stages.ts';
import { parseReference } from '../rules/upi.ts';
import { decision, tablePage, tableQuery } from './admin.ts';
import * as field from './fields.ts';
import type { Contract } from './route.ts';

const claim = z.object({
  reference: field.optionalShortText
    .transform(field.readWith((text) => (text === '' ? '' : parseReference(text)), 'referenceInvalid'))
    .default(''),
  note: field.optionalShortText.default(''),
});
export type Claim = z.infer<typeof claim>;

const fee = z.object({
  amountPaise: z.number(),
  payee: z.string(),
  upiId: z.string().nullable(),
  upiLink: z.string().nullable().describe('Present only when the association offers "Open UPI app"'),
  qrImage: z.string().nullable(),
});
export type Fee = z.infer<typeof fee>;

const paymentRow = z.object({
  id: z.string(),
  payerName: z.string(),
  phone: z.string().nullable(),
  amountPaise: z.number(),
  reference: z.string().nullable(),
  referenceAlsoUsedBy: z.array(z.string()),
  note: z.string().nullable(),
  status: z.enum(paymentStatuses),
  reason: z.string().nullable(),
  claimedAt: z.string(),
});
export type PaymentRow = z.infer<typeof paymentRow>;

const paymentsQuery = tableQuery.extend({ status: z.enum(paymentStatuses).optional() });
export type PaymentsQuery = z.infer<typeof paymentsQuery>;

export const paymentsContract = {
  'GET /api/fee': { access: 'member', summary: 'The fee and how to pay it', response: fee },
  'GET /api/fee/qr': { access: 'member', summary: 'The QR code to pay by', produces: 'image/png' },
  'POST /api/payments': {
    access: 'member',
    summary: "Claim that the fee was sent. An account's first claim begins its profile.",
    query: field.actingProfile,
    body: claim,
    response: z.object({ id: z.string(), profileId: z.string(), status: z.enum(paymentStatuses) }),
  },
  'GET /api/admin/payments': {
    access: 'admin',
    summary: 'The payment table, with those under review first',
    query: paymentsQuery,
    response: tablePage(paymentRow),
  },
  'POST /api/admin/payments/{id}/approve': {
    access: 'admin',
    summary: 'Approve a payment',
    response: decision,
  },
  'POST /api/admin/payments/{id}/reject': {
    access: 'admin',
    summary: 'Reject a payment',
    body: field.reason,
    response: decision,
  },
} satisfies Contract;
