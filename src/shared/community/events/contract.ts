import { z } from 'zod';
import type { ErrorCode } from '../../platform/catalogues.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { MOST_HEADS, replyStatuses } from './replies.ts';
import { isTime } from './times.ts';

function time(unreadable: ErrorCode): z.ZodString {
  return z
    .string(unreadable)
    .refine(isTime, unreadable)
    .describe("An ISO instant. Without an offset it is in the association's time zone.");
}

/** An empty field of a form is null. */
function orBlank<Out, In>(schema: z.ZodType<Out, In>): z.ZodType<Out | null, In | '' | null | undefined> {
  return z.preprocess(
    (input: In | '' | null | undefined) => (input === '' ? null : (input ?? null)),
    schema.nullable(),
  );
}

const fee = orBlank(field.paise(0, 'eventFeeInvalid')).transform((paise) => paise ?? 0);

export const eventInput = z.object({
  title: field.shortText('eventTitleRequired'),
  text: field.optionalLongText().default(''),
  startsAt: time('eventStartUnreadable'),
  endsAt: time('eventEndUnreadable'),
  venue: field.shortText('eventVenueRequired'),
  capacity: orBlank(field.typedNumber(field.isWholeBetween(1, 100_000), 'eventCapacityInvalid')).optional(),
  repliesCloseAt: orBlank(time('eventCloseUnreadable')).optional(),
  isPublic: z.boolean().default(false),
  adultFeePaise: fee.optional(),
  childFeePaise: fee.optional(),
  guestFeePaise: fee.optional(),
});
export type EventInput = z.infer<typeof eventInput>;

const count = field.typedNumber(field.isWholeBetween(0, MOST_HEADS), 'headsInvalid');
/** Nobody at all means "not coming". */
export const headsInput = z.object({ adults: count, children: count.default(0), guests: count.default(0) });

const fees = { adultFeePaise: z.number(), childFeePaise: z.number(), guestFeePaise: z.number() };

const publicEvent = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  startsAt: z.string(),
  endsAt: z.string(),
  timeZone: z.string(),
  venue: z.string(),
  isPublic: z.boolean(),
  ...fees,
  repliesCloseAt: z.string().nullable(),
  state: z.enum(['open', 'closed', 'over', 'cancelled']).describe('`closed` takes no more replies'),
  cancelReason: z.string().nullable(),
  url: z.string(),
});
export type PublicEvent = z.infer<typeof publicEvent>;

const ownReply = z.object({
  id: z.string(),
  status: z.enum(replyStatuses),
  adults: z.number(),
  children: z.number(),
  guests: z.number(),
  ...fees,
  feePaise: z.number(),
  place: z.number().nullable().describe('In the queue, from 1'),
  answeredBy: z.string().nullable(),
  isByCommittee: z.boolean(),
  answeredAt: z.string(),
  version: z.string(),
});
export type OwnReply = z.infer<typeof ownReply>;

const seats = { capacity: z.number().nullable(), seatsLeft: z.number().nullable() };

const membersEvent = publicEvent.extend({
  ...seats,
  reply: ownReply.nullable(),
  replyPath: z.string().nullable().describe('Where to reply, if another feature runs the event'),
});
export type MembersEvent = z.infer<typeof membersEvent>;

const managedEvent = publicEvent.extend({
  ...seats,
  going: z.number().describe('Heads'),
  waiting: z.number().describe('Heads'),
  adminPath: z.string().nullable().describe('Its own page, if another feature runs the event'),
  version: z.string(),
});
export type ManagedEvent = z.infer<typeof managedEvent>;

const listQuery = z.object({ when: z.enum(['coming', 'past']).default('coming'), cursor: field.cursor });
export type EventsQuery = z.infer<typeof listQuery>;
const next = z.string().nullable();

export const eventsContract = {
  'GET /api/calendar/public-events': {
    access: 'public',
    summary: 'The public events',
    query: listQuery,
    response: z.object({ items: z.array(publicEvent), next }),
  },
  'GET /api/calendar/public-events/{id}': {
    access: 'public',
    summary: 'A public event',
    response: publicEvent,
  },
  'GET /api/calendar/public-events/{id}/calendar.ics': {
    access: 'public',
    summary: "A public event's calendar file",
    produces: 'text/calendar',
  },
  'GET /api/calendar/events': {
    access: 'member',
    summary: "Coming or past events, with the household's replies",
    query: listQuery,
    response: z.object({ items: z.array(membersEvent), next }),
  },
  'GET /api/calendar/events/{id}': {
    access: 'member',
    summary: "An event, with the household's reply",
    response: membersEvent,
  },
  'PUT /api/calendar/events/{id}/reply': {
    access: 'member',
    summary: 'Reply for the household, or for oneself if in none. No heads means not coming.',
    body: headsInput.extend({ version: field.version }),
    response: z.object({ status: z.enum(replyStatuses) }),
  },
  'GET /api/calendar/events/{id}/calendar.ics': {
    access: 'member',
    summary: "An event's calendar file",
    produces: 'text/calendar',
  },
  'GET /api/admin/calendar/events': {
    access: 'admin',
    permission: 'events.manage',
    summary: 'Coming or past events, with their head counts',
    query: listQuery,
    response: z.object({ items: z.array(managedEvent.extend({ mayManage: z.boolean() })), next }),
  },
  'POST /api/admin/calendar/events': {
    access: 'admin',
    permission: 'events.manage',
    summary: 'Publish an event',
    body: eventInput.extend({
      requestId: field.id.optional().describe('Sent again, it makes no second event'),
    }),
    response: z.object({ id: z.string() }),
  },
  'GET /api/admin/calendar/events/{id}': {
    access: 'admin',
    permission: 'events.organise',
    summary: 'An event, for whoever may manage it',
    response: managedEvent,
  },
  'PUT /api/admin/calendar/events/{id}': {
    access: 'admin',
    permission: 'events.organise',
    summary: 'Edit an event. Those who replied hear of a new time or place.',
    body: eventInput.extend({ version: field.version }),
  },
  'POST /api/admin/calendar/events/{id}/cancel': {
    access: 'admin',
    permission: 'events.organise',
    summary: 'Cancel an event, and tell those who replied',
    body: field.reason,
  },
} satisfies Contract;
