import { z } from 'zod';
import { sendNextRoute } from '../../core/send-next/queue.ts';
import { exportRoute, tablePage, tableQuery } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { storedPdf } from '../../platform/stored-pdf.ts';

const arrearsFilter = z.object({
  q: tableQuery.shape.q,
  classId: field.id.optional(),
  area: field.optionalShortText.optional(),
});
export type ArrearsFilter = z.infer<typeof arrearsFilter>;

const arrearsRow = z.object({
  holderId: z.string().describe('The person or the household that owes'),
  personId: z.string().describe('For a class by household, its head'),
  name: z.string(),
  phone: z.string().nullable(),
  area: z.string().nullable(),
  className: z.string(),
  years: z.array(z.number()).describe('Each is the year in whose April a financial year began'),
  owedPaise: z.number(),
  isClaimed: z.boolean().describe('A claim for these dues waits for the committee'),
  mailedAt: z.string().nullable().describe('The last reminder by mail or on the home page'),
  whatsAppAt: z.string().nullable().describe('When WhatsApp was last opened with a reminder'),
});
export type ArrearsRow = z.infer<typeof arrearsRow>;

const arrearsPage = tablePage(arrearsRow).extend({
  owedPaise: z.number().describe('Of all the rows found, on every page'),
  classes: z.array(z.object({ id: z.string(), name: z.string() })).describe('Those in which anyone owes'),
  areas: z.array(z.string()).describe('Those in which anyone owes'),
});
export type ArrearsPage = z.infer<typeof arrearsPage>;

const reminderCounts = z.object({
  sendsMail: z.boolean(),
  restDays: z.number().describe('How long a household is left alone after a reminder'),
  byMail: z.number().describe('Households that a press would mail now'),
  onHomeOnly: z.number().describe('Those that would see it only on a home page'),
  unreached: z.number().describe('Those that would get neither'),
  claimed: z.number().describe('Left out, since a claim waits'),
  reminded: z.number().describe('Left out, since they were reminded lately'),
  withoutPhone: z.number().describe('Those that the WhatsApp queue cannot reach'),
});
export type ReminderCounts = z.infer<typeof reminderCounts>;

const cutOff = z.object({ asOf: field.date.optional().describe('Left out, it is today') });

const voter = z.object({
  serial: z.number(),
  name: z.string(),
  memberNumber: z.string().nullable(),
  className: z.string(),
  area: z.string().nullable(),
  isForHousehold: z.boolean().describe("The head, who casts the household's one vote"),
  hasDied: z.boolean().describe('Since the cut-off'),
});
export type VoterRow = z.infer<typeof voter>;

const votersPage = tablePage(voter).extend({
  asOf: z.string(),
  waitingClaims: z
    .number()
    .describe('Claims that wait, and would add a voter if their money had arrived by then'),
});
export type VotersPage = z.infer<typeof votersPage>;

const treasurer = { access: 'admin', permission: 'payments.manage' } as const;
const officer = { access: 'admin', permission: 'voters.view' } as const;

export const arrearsContract = {
  'GET /api/admin/arrears': {
    ...treasurer,
    summary: 'Who owes dues, for which years and how much, by name',
    query: tableQuery.extend(arrearsFilter.shape),
    response: arrearsPage,
  },
  'POST /api/admin/arrears/export': {
    ...exportRoute,
    ...treasurer,
    summary: 'The arrears that a filter finds, as a spreadsheet',
    body: exportRoute.body.extend(arrearsFilter.shape),
  },
  'GET /api/admin/arrears/reminders': {
    ...treasurer,
    summary: 'How many households a reminder would reach, and why it would miss the others',
    response: reminderCounts,
  },
  'POST /api/admin/arrears/reminders': {
    ...treasurer,
    summary: 'Remind each household that owes, by mail and on its home page',
    queue: 'batches',
    response: z.object({ count: z.number() }),
  },
  'POST /api/admin/send-next/arrears': {
    ...sendNextRoute,
    ...treasurer,
    summary: 'Take a step in the queue of WhatsApp reminders',
  },
  'GET /api/admin/voters': {
    ...officer,
    summary: 'The numbered list of voters as of a date',
    query: cutOff.extend({ page: tableQuery.shape.page }),
    response: votersPage,
  },
  'POST /api/admin/voters/export': {
    ...exportRoute,
    ...officer,
    summary: "The voters' list as a spreadsheet",
    body: exportRoute.body.extend(cutOff.shape),
  },
  'GET /api/admin/voter-lists': {
    ...officer,
    summary: "The voters' lists that were made as PDFs in the last day, with their progress",
    response: z.object({ items: z.array(storedPdf) }),
  },
  'POST /api/admin/voter-lists': {
    ...officer,
    summary: "Start making the voters' list as a PDF",
    body: cutOff.extend({
      id: field.id
        .optional()
        .describe('Made by the client, so that a request sent again makes no second list'),
    }),
    response: storedPdf,
  },
  'GET /api/admin/voter-lists/{id}/voters.pdf': {
    ...officer,
    summary: 'A finished list, unless the voters of its date have changed since',
    produces: 'application/pdf',
  },
  'DELETE /api/admin/voter-lists/{id}': { ...officer, summary: "Stop or delete a voters' list" },
} satisfies Contract;
