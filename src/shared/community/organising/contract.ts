import { z } from 'zod';
import { sendNextRoute } from '../../core/send-next/queue.ts';
import { decision, exportRoute, tablePage, tableQuery } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { headsInput } from '../events/contract.ts';
import { replyStatuses } from '../events/replies.ts';
import { answers, replyFilters } from './filters.ts';

const heads = { adults: z.number(), children: z.number(), guests: z.number() };

const headCount = z.object({
  ...heads,
  total: z.number().describe('Of those who are going'),
  waitingHeads: z.number(),
  arrived: z.number().describe('Heads, with walk-ins'),
  replies: z.object({
    going: z.number(),
    waiting: z.number(),
    notComing: z.number(),
    notAnswered: z.number().nullable().describe('Null if another feature runs the event'),
    unpaid: z.number().describe('Going, with something neither paid nor claimed'),
  }),
  whatsAppUrl: z.string().describe("The count in the caller's language, for the caterer"),
});
export type HeadCount = z.infer<typeof headCount>;

const replyFilter = z.object({
  q: tableQuery.shape.q.describe("Any member's name. It also finds households that have not answered."),
  status: z.enum(replyFilters).optional(),
});
export type ReplySearch = z.infer<typeof replyFilter>;

const replyRow = z.object({
  replyId: z.string().nullable(),
  personId: z.string().nullable().describe('To reply for them. Null where the committee cannot.'),
  name: z.string().nullable().describe('The head, or the account that answered. Null once erased.'),
  others: z.array(z.string()).describe('The rest of the household'),
  area: z.string().nullable(),
  status: z.enum(answers),
  ...heads,
  owedPaise: z.number(),
  claimedPaise: z.number(),
  paidPaise: z.number(),
  arrived: z.number(),
  mayRelease: z.boolean(),
  version: z.string(),
});
export type ReplyRow = z.infer<typeof replyRow>;

const organiser = { access: 'admin', permission: 'events.organise' } as const;

export const organisingContract = {
  'GET /api/admin/calendar/events/{id}/head-count': {
    ...organiser,
    summary: 'How many are coming',
    response: headCount,
  },
  'GET /api/admin/calendar/events/{id}/replies': {
    ...organiser,
    summary: 'The replies by name, or those who wait in the order of the queue',
    query: tableQuery.extend(replyFilter.shape),
    response: tablePage(replyRow),
  },
  'POST /api/admin/calendar/events/{id}/replies': {
    ...organiser,
    summary: "Reply for a person's household, even after replies have closed. No heads means not coming.",
    body: headsInput.extend({ personId: field.id, version: field.version }),
    response: z.object({ status: z.enum(replyStatuses) }),
  },
  'POST /api/admin/calendar/events/{id}/release': {
    ...organiser,
    summary: 'Release the seats of a reply for which nothing is paid or claimed',
    body: z.object({ replyId: field.id }),
    response: decision,
  },
  'POST /api/admin/calendar/events/{id}/replies/export': {
    ...exportRoute,
    ...organiser,
    summary: 'The replies that a filter finds, as a spreadsheet',
    body: exportRoute.body.extend(replyFilter.shape),
  },
  'POST /api/admin/calendar/events/{id}/replies/print': {
    ...organiser,
    summary: 'Those who are going, as a list to tick at the gate',
    produces: 'application/pdf',
    queue: 'tasks',
  },
  'POST /api/admin/send-next/events/{id}': {
    ...sendNextRoute,
    ...organiser,
    summary: "Take a step in the queue of an event's WhatsApp reminders",
  },
} satisfies Contract;
