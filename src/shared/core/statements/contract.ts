import { z } from 'zod';
import { decision } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import { limits } from '../../platform/limits.ts';
import type { Contract } from '../../platform/route.ts';
import { oneLine } from '../../platform/text.ts';
import { foundPayer, payingFields } from '../collecting/contract.ts';
import { books, paymentRow, repeatable } from '../payments/contract.ts';
import { booked } from '../payments/owed.ts';
import { claimVerdicts, creditDoubts } from '../payments/verdicts.ts';
import { cautions, suggestionReasons } from './cautions.ts';
import { statementFields } from './statement-layout.ts';

/** What tells a credit from others that look like it. A review gives these, and they are sent back unchanged. */
const identity = {
  occurrence: z
    .int()
    .min(0)
    .optional()
    .describe('How many identical rows without a reference come before it'),
  alike: z.int().min(0).optional().describe('How many other credits of the file have its day and amount'),
  sameAs: z
    .string()
    .regex(/^[\da-f]{32}$/)
    .optional()
    .describe('Its key in an export that worded it differently'),
  chequeNumbers: z
    .array(z.string().regex(/^\d{6}$/))
    .max(5)
    .optional(),
  doubt: z.enum(creditDoubts).optional(),
};

const credit = z.object({
  ...identity,
  date: field.date,
  amountPaise: z.int().min(1).max(2e9),
  narration: z.string().overwrite(oneLine).max(limits.longText),
  references: z.array(z.string().regex(/^\w{1,30}$/)).max(20),
});
export type KnownCredit = z.infer<typeof credit>;

const shownCredit = z.object({
  date: z.string(),
  amountPaise: z.number(),
  narration: z.string(),
  references: z.array(z.string()),
});
export type ShownCredit = z.infer<typeof shownCredit>;

const judged = z.object({
  payment: paymentRow,
  verdict: z.enum(claimVerdicts),
  credit: shownCredit.nullable(),
});

const leftCredit = shownCredit.extend({ ...identity, line: z.number(), leftPaise: z.number() });

const unclaimedCredit = leftCredit.extend({
  caution: z.enum(cautions).nullable(),
  receipts: z.array(z.string()).describe('The numbers of those that it has paid for'),
  suggestions: z.array(foundPayer.extend({ reasons: z.array(z.enum(suggestionReasons)) })),
  lookalikes: z
    .array(paymentRow.pick({ id: true, payerName: true, receiptNumber: true }))
    .describe('Payments of a suggested person that have no credit, and add up to this one'),
});
export type UnclaimedCredit = z.infer<typeof unclaimedCredit>;

const creditBooking = z.object({
  ...repeatable,
  ...payingFields,
  credit,
  receivedOn: field.date.optional().describe("Without it, the credit's day"),
  despiteCaution: z.boolean().optional().describe('Needed where it may be no income, or booked already'),
});
export type CreditBooking = z.infer<typeof creditBooking>;

const bookedCredit = booked.extend({
  leftPaise: z.number(),
  settledIds: z.array(z.string()).describe('Payments for the same things that no longer wait'),
});
export type BookedCredit = z.infer<typeof bookedCredit>;

const review = z.object({
  from: z.string().nullable(),
  to: z.string().nullable(),
  creditCount: z.number(),
  bookedCount: z.number().describe('How many of them are wholly in the books'),
  claims: z.array(judged),
  flagged: z.array(judged).describe('Approved payments that this statement speaks against'),
  unmatched: z.array(leftCredit).describe('The latest 2,000. They are not stored.'),
  unclaimed: z
    .array(unclaimedCredit)
    .optional()
    .describe(
      'With `purpose=all`: the latest 2,000 credits with a part that no payment or waiting claim has',
    ),
  unclaimedCount: z.number().optional(),
  closedYears: z.array(z.number()).describe('By the year in whose April each began'),
  notReceived: z
    .array(shownCredit.extend({ line: z.number(), doubt: z.enum(creditDoubts) }))
    .describe('The latest 2,000 credits that failed, are pending or were reversed'),
  strayReversals: z.array(z.number()).describe('Lines that reverse a credit which is not in this statement'),
  balance: z
    .object({ agreeing: z.number(), gaps: z.array(z.number()) })
    .describe('How many balances follow from the one before, and the lines of those that do not'),
  hasBalances: z.boolean(),
  ignoredColumns: z.array(z.string()),
});
export type StatementReview = z.infer<typeof review>;

const pickedColumns = z
  .partialRecord(z.enum(statementFields), z.int().min(0).optional())
  .describe('Counted from 0');

const headings = z.object({
  headings: z.array(z.string()),
  examples: z.array(z.array(z.string())),
  columns: pickedColumns,
});
export type StatementHeadings = z.infer<typeof headings>;

const layout = z.object({
  headings: z.array(field.optionalShortText).min(3).max(200),
  columns: pickedColumns,
});
export type StatementLayout = z.infer<typeof layout>;

export const statementsContract = {
  'POST /api/admin/statements': {
    ...books,
    summary: 'Match a bank statement with the waiting claims. It approves nothing.',
    upload: 'file',
    queue: 'tasks',
    query: z.object({
      purpose: z
        .literal('all')
        .optional()
        .describe('Without it, only claims of the matrimony fee are listed'),
    }),
    response: review,
  },
  'POST /api/admin/credit-bookings': {
    ...books,
    summary: 'Book all or part of an unclaimed credit for one payer',
    body: creditBooking,
    response: bookedCredit,
  },
  'POST /api/admin/statement-headings': {
    ...books,
    summary: "A statement's headings with examples, to pick its columns from. It stores nothing.",
    upload: 'file',
    queue: 'tasks',
    response: headings,
  },
  'PUT /api/admin/statement-layout': {
    ...books,
    summary: 'Remember the columns of every statement that has these headings',
    body: layout,
  },
  'PUT /api/admin/payments/{id}/credit': {
    ...books,
    summary:
      'Attach a credit by hand to a claim with a mistyped reference, or to a payment that has no credit',
    body: credit,
  },
  'POST /api/admin/payment-approvals': {
    ...books,
    summary: 'Approve those of the claims that still wait, and that the statements prove',
    queue: 'batches',
    body: z.object({ ...repeatable, ids: z.array(field.id).min(1).max(2000) }),
    response: decision.extend({
      approved: z.number(),
      inClosedYear: z.number().describe('Left out, since they arrived in a closed year'),
    }),
  },
} satisfies Contract;
