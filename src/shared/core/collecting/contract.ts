import { z } from 'zod';
import { tablePage, tableQuery } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import { limits } from '../../platform/limits.ts';
import type { Contract } from '../../platform/route.ts';
import { parseReference } from '../association/upi.ts';
import { books, repeatable } from '../payments/contract.ts';
import { booked, choices, owed } from '../payments/owed.ts';
import { paymentMethods } from '../payments/statuses.ts';

export const foundPayer = z.object({
  id: z.string(),
  name: z.string(),
  area: z.string().nullable(),
  memberNumber: z.string().nullable(),
  headName: z.string().nullable().describe('The head of their household. Only for namesakes.'),
  phoneEnding: z.string().nullable().describe('The last four digits. Only for namesakes.'),
});
export type FoundPayer = z.infer<typeof foundPayer>;

const personId = field.id.or(z.literal('')).optional().describe('Without it, someone outside the register');

/** Who pays and for what, as the finder and the chooser give them. */
export const payingFields = {
  personId,
  payerName: field.optionalShortText.optional().describe('Needed without `personId`'),
  payerPhone: field.optionalPhone.optional().describe('Only for the WhatsApp message. It is not stored.'),
  choices,
  acceptOther: z.boolean().optional().describe('Needed where an amount is not the one owed'),
};

const everyWay = {
  ...payingFields,
  requestId: field.id.describe(
    'Any new id. Sent again, it gives the receipts that it made and adds nothing.',
  ),
  receivedOn: field.date.optional().describe('Today, without it'),
  collectorId: field.id.optional().describe('The account that took it. Only a treasurer can name another.'),
};
const collecting = z.discriminatedUnion(
  'method',
  [
    z.object({ ...everyWay, method: z.literal('cash') }),
    z.object({
      ...everyWay,
      method: z.literal('cheque'),
      reference: field.shortText('chequeNumberRequired'),
    }),
    z.object({
      ...everyWay,
      method: z.literal('upi'),
      reference: field
        .shortText('referenceInvalid')
        .transform(field.readWith(parseReference, 'referenceInvalid')),
      acceptReference: z.boolean().optional().describe('Needed where another payment has the reference'),
    }),
  ],
  'choiceRequired',
);
export type Collecting = z.infer<typeof collecting>;

const collection = booked.extend({
  payerName: z.string(),
  isCancelled: z.boolean().describe('One of the receipts has since been cancelled'),
});
export type Collection = z.infer<typeof collection>;

const amounts = { cashPaise: z.number(), chequePaise: z.number() };
const collector = z.object({ id: z.string(), name: z.string() });
const holding = collector
  .extend(amounts)
  .describe('Negative where a receipt was cancelled after it was handed in');
export type Holding = z.infer<typeof holding>;

const holdingRow = z.object({
  ...amounts,
  id: z.number(),
  kind: z.enum(['taken', 'cancelled', 'bounced', 'handedIn', 'handInUndone']),
  bookedOn: z.string(),
  note: z.string().nullable(),
  madeBy: z.string(),
  isUndone: z.boolean(),
  payment: z
    .object({
      id: z.string(),
      payerName: z.string(),
      method: z.enum(paymentMethods),
      amountPaise: z.number(),
      receiptNumber: z.string().nullable(),
      whatsAppUrl: z.string().nullable().describe('Sends the receipt, while it stands'),
    })
    .nullable(),
});
export type HoldingRow = z.infer<typeof holdingRow>;

const part = z
  .union([z.literal('').transform(() => 0), field.paise(0, 'sumInvalid', limits.largestPaise)], 'sumInvalid')
  .default(0);
const handIn = z.object({
  ...repeatable,
  cashPaise: part,
  chequePaise: part,
  handedOn: field.date,
  note: field.optionalShortText.default(''),
});
export type HandIn = z.infer<typeof handIn>;

const door = { access: 'admin', permission: 'payments.collect' } as const;

export const collectingContract = {
  'GET /api/admin/payer-search': {
    ...door,
    summary: 'Living people of the register, by name, phone or member number',
    query: tableQuery.pick({ q: true }),
    response: z.object({ items: z.array(foundPayer), hasMore: z.boolean() }),
  },
  'GET /api/admin/owed': {
    ...door,
    summary: "What a person's household owes or may pay",
    query: z.object({ personId }),
    response: z.object({ payer: foundPayer.nullable(), items: z.array(owed) }),
  },
  'POST /api/admin/collections': {
    ...door,
    summary: 'Record cash, a cheque or a UPI payment that was seen, with a receipt for each choice',
    body: collecting,
    response: collection.extend({ isRepeat: z.boolean().describe('An earlier sending made these receipts') }),
  },
  'GET /api/admin/collections': {
    ...door,
    summary: "The receipts that one of the caller's requests made, if it arrived",
    query: z.object({ requestId: field.id }),
    response: z.object({ collection: collection.nullable() }),
  },
  'GET /api/admin/collections/{id}/receipt.pdf': {
    ...door,
    queue: 'pages',
    summary: 'The receipt of a payment that the caller took, or of any for a treasurer',
    produces: 'application/pdf',
  },
  'GET /api/admin/holdings': {
    ...door,
    summary: 'What each collector holds, and who can collect. A collector gets only themselves.',
    response: z.object({ items: z.array(holding), collectors: z.array(collector) }),
  },
  'GET /api/admin/holdings/{id}': {
    ...door,
    summary: "One collector's holding and its entries, the newest first. A collector reads only their own.",
    query: tableQuery.pick({ page: true }),
    response: tablePage(holdingRow).extend({ holding }),
  },
  'POST /api/admin/holdings/{id}/hand-ins': {
    ...books,
    summary: 'Record that a collector handed in or banked some or all of what they hold',
    body: handIn,
  },
  'POST /api/admin/hand-ins/{id}/undo': {
    ...books,
    summary: 'Undo a mistaken handing-in, by a further entry',
    body: field.reason,
  },
} satisfies Contract;
