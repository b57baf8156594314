import { z } from 'zod';
import { transferFields, wayToPay } from '../../core/paying/contract.ts';
import { books, repeatable } from '../../core/payments/contract.ts';
import { paymentStatuses } from '../../core/payments/statuses.ts';
import { genders } from '../../core/people/person.ts';
import { decision } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { actingProfile } from '../profiles/inputs.ts';

const claim = z.object({
  ...transferFields,
  gender: z.enum(genders, 'choiceRequired').optional().describe('Needed where the fee differs by gender'),
});
export type Claim = z.infer<typeof claim>;

const feeQuery = z.object({ gender: z.enum(genders).optional() });

const fee = wayToPay.extend({
  byGender: z
    .object({ Male: z.number(), Female: z.number() })
    .nullable()
    .describe('Null where both pay the same'),
});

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
        paidFor: z.string().nullable().describe('Names the profile, where the account has several'),
        feesPaise: z
          .array(z.number())
          .describe('Two where the fee differs by gender and the gender is not known'),
      }),
    )
    .describe('What a payment can be recorded for. Without a profile id, it begins the first profile.'),
});
export type Payer = z.infer<typeof payer>;

export const feeContract = {
  'GET /api/fee': { access: 'member', summary: 'The fee and how to pay it', query: feeQuery, response: fee },
  'GET /api/fee/qr': {
    access: 'member',
    queue: 'drawing',
    summary: 'The QR code to pay by',
    query: feeQuery,
    produces: 'image/png',
  },
  'POST /api/payments': {
    access: 'member',
    summary: "Claim that the fee was sent. An account's first claim begins its profile.",
    query: actingProfile,
    body: claim,
    response: z.object({ id: z.string(), profileId: z.string(), status: z.enum(paymentStatuses) }),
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
} satisfies Contract;
