import { z } from 'zod';
import { decision } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import { limits } from '../../platform/limits.ts';
import type { Contract } from '../../platform/route.ts';
import { oneLine } from '../../platform/text.ts';
import { books, paymentRow, repeatable } from '../payments/contract.ts';
import { claimVerdicts, creditDoubts } from '../payments/verdicts.ts';
import { statementFields } from './statement-layout.ts';

const credit = z.object({
  date: field.date,
  amountPaise: z.int().min(1).max(2e9),
  narration: z.string().overwrite(oneLine).max(limits.longText),
  references: z.array(z.string().regex(/^\w{1,30}$/)).max(20),
});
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

const review = z.object({
  from: z.string().nullable(),
  to: z.string().nullable(),
  creditCount: z.number(),
  claims: z.array(judged),
  flagged: z.array(judged).describe('Approved payments that this statement speaks against'),
  unmatched: z
    .array(shownCredit.extend({ line: z.number(), leftPaise: z.number() }))
    .describe('The latest 2,000. They are not stored.'),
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
    response: review,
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
    summary: 'Attach a credit by hand to a claim with a mistyped reference',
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
