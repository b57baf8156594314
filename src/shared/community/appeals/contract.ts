import { z } from 'zod';
import { amountQuery, ownPayment, transferFields, wayToPay } from '../../core/paying/contract.ts';
import { anyAmount } from '../../core/payments/owed.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { donationDetails } from '../donations/details.ts';

const gift = z.object({
  isForeign: z
    .boolean('foreignUnanswered')
    .refine((isForeign) => !isForeign, 'foreignDonor')
    .describe('A foreign citizen, OCI included, is refused'),
  amountPaise: anyAmount,
  details: donationDetails.prefault({}),
});
const visitorsGift = gift.extend({ donorName: field.shortText(), phone: field.phone() });

const claim = gift.extend(transferFields);
export type GiftClaim = z.infer<typeof claim>;
const visitorsClaim = visitorsGift.extend(transferFields);
export type VisitorsClaim = z.infer<typeof visitorsClaim>;

const fund = z.object({ name: z.string(), words: z.string(), isClosed: z.boolean() });
export type ShownFund = z.infer<typeof fund>;

const appeal = fund.extend({
  association: z.string(),
  url: z.string(),
  targetPaise: z.number().nullable(),
  raisedPaise: z.number().describe('Approved money, net of refunds'),
  donations: z.number(),
  donors: z.array(z.string()).describe('Those who chose to be named, the latest first'),
});
export type Appeal = z.infer<typeof appeal>;

const claimState = ownPayment
  .pick({ amountPaise: true, status: true, day: true, reason: true, receiptNumber: true, refundPaise: true })
  .extend({ fundName: z.string(), receiptUrl: z.string().nullable() });
export type ClaimState = z.infer<typeof claimState>;

export const appealsContract = {
  'GET /api/funds/{id}': { access: 'member', summary: 'A fund to give to', response: fund },
  'POST /api/funds/{id}/upi': {
    access: 'member',
    summary: 'Check a donation, and say how to pay it. Nothing is stored.',
    body: gift,
    response: wayToPay,
  },
  'POST /api/funds/{id}/claims': {
    access: 'member',
    summary: 'Claim that a donation was sent',
    body: claim,
    response: z.object({ id: z.string() }),
  },
  'GET /api/appeals/{id}': { access: 'public', summary: "A fund's appeal, while it is on", response: appeal },
  'POST /api/appeals/{id}/upi': {
    access: 'public',
    summary: "Check a visitor's donation, and say how to pay it. Nothing is stored.",
    body: visitorsGift,
    response: wayToPay,
  },
  'GET /api/appeals/{id}/qr': {
    access: 'public',
    queue: 'drawing',
    summary: 'The QR code by which a visitor pays',
    query: amountQuery.extend({ isForeign: z.literal('false', 'foreignUnanswered') }),
    produces: 'image/png',
  },
  'POST /api/appeals/{id}/claims': {
    access: 'public',
    summary: 'Claim, as a visitor, that a donation was sent',
    body: visitorsClaim,
    response: z.object({ token: z.string().describe('Opens its state and receipt') }),
  },
  'GET /api/appeal-claims/{token}': {
    access: 'public',
    summary: "What became of a visitor's claim",
    response: claimState,
  },
} satisfies Contract;
