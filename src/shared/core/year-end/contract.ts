import { z } from 'zod';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { books } from '../payments/contract.ts';
import { moneyMethods } from '../payments/statuses.ts';
import { financialYear } from '../payments/year-field.ts';

const sums = z.object({
  received: z.number(),
  refunds: z.number().describe('Negative, less those that were undone'),
  corrections: z.number().describe('Negative: cancellations and bounced cheques'),
  net: z.number(),
});
const titled = sums.extend({ title: z.string() });
const receivedBy = z.record(z.string(), z.number());

const yearTotals = z.object({
  total: sums,
  months: z
    .array(sums.extend({ month: z.string(), receivedByPurpose: receivedBy, receivedByMethod: receivedBy }))
    .describe('All twelve, from April'),
  purposes: z.array(
    titled.extend({
      name: z.string(),
      categories: z.array(titled.extend({ id: z.string() })).describe('Its funds or events'),
    }),
  ),
  methods: z.array(sums.extend({ method: z.enum(moneyMethods) })),
});
export type YearTotals = z.infer<typeof yearTotals>;

const yearEnd = yearTotals.extend({
  year: z.number(),
  years: z.array(z.number()),
  waivers: z.number(),
  hasEnded: z.boolean(),
  closed: z.object({ closedAt: z.string(), closedBy: z.string() }).nullable(),
  waitingClaims: z.number().describe('Those that would be booked in this year'),
});
export type YearEnd = z.infer<typeof yearEnd>;

const ofYear = z.object({ year: financialYear });

export const yearEndContract = {
  'GET /api/admin/year-end': {
    ...books,
    summary: "The sums of a year's entries in paise, by month, purpose, fund and way of paying",
    query: ofYear.partial(),
    response: yearEnd,
  },
  'POST /api/admin/year-end/workbook': {
    ...books,
    summary: "The auditor's workbook",
    queue: 'tasks',
    body: ofYear,
    produces: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  },
  'POST /api/admin/year-end/summary': {
    ...books,
    summary: "The year's summary, to print and sign",
    queue: 'tasks',
    body: ofYear,
    produces: 'application/pdf',
  },
  'POST /api/admin/year-end/close': {
    ...books,
    summary: 'Lock a year that has ended, so that no entry can be dated in it',
    body: ofYear,
  },
  'POST /api/admin/year-end/reopen': {
    ...books,
    summary: 'Unlock a closed year. The other admins are told.',
    body: field.reason.extend(ofYear.shape),
  },
} satisfies Contract;
