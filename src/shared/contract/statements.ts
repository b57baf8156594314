import { z } from 'zod';
import { limits } from '../rules/limits.ts';
import { claimVerdicts } from '../rules/stages.ts';
import { oneLine } from '../rules/text.ts';
import { decision } from './admin.ts';
import * as field from './fields.ts';
import { books, paymentRow } from './payments.ts';
import type { Contract } from './route.ts';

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

const review = z.object({
  from: z.string().nullable(),
  to: z.string().nullable(),
  creditCount: z.number(),
  claims: z.array(
    z.object({ payment: paymentRow, verdict: z.enum(claimVerdicts), credit: shownCredit.nullable() }),
  ),
  unmatched: z
    .array(shownCredit.extend({ line: z.number(), leftPaise: z.number() }))
    .describe('The latest 2,000. They are not stored.'),
});
export type StatementReview = z.infer<typeof review>;

export const statementsContract = {
  'POST /api/admin/statements': {
    ...books,
    summary: 'Match a bank statement with the waiting claims. It approves nothing.',
    upload: 'file',
    response: review,
  },
  'PUT /api/admin/payments/{id}/credit': {
    ...books,
    summary: 'Attach a credit by hand to a claim with a mistyped reference',
    body: credit,
  },
  'POST /api/admin/payment-approvals': {
    ...books,
    summary: 'Approve those of the claims that still wait, and whose credit the claims add up to',
    body: z.object({ ids: z.array(field.id).min(1).max(2000) }),
    response: decision,
  },
} satisfies Contract;
