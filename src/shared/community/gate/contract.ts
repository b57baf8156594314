import { z } from 'zod';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { eventLinkRoutes } from './links.ts';

const MOST_HEADS = 200;

const refusal = z.enum(['passUsed', 'passWaiting', 'passNotComing', 'passCancelled']);
export type Refusal = z.infer<typeof refusal>;

const seats = z.object({
  code: z.string(),
  heads: z.number(),
  admitted: z.number(),
  refusal: refusal.nullable().describe('Why nobody can come in on it now'),
});
export type Seats = z.infer<typeof seats>;

/** It names nobody, since whoever is sent its address can open it. */
export const pass = seats.extend({
  title: z.string(),
  startsAt: z.string(),
  venue: z.string(),
  url: z.string(),
  qr: z.string().describe('A picture of the address, as a data URL'),
});
export type Pass = z.infer<typeof pass>;

const admission = z.object({
  id: z.string(),
  name: z.string().nullable().describe('Null once it is erased'),
  passCode: z.string().nullable().describe('It tells apart two passes under one name.'),
  heads: z.number(),
  isWalkIn: z.boolean(),
  volunteer: z.string().nullable(),
  at: z.string(),
});
export type ShownAdmission = z.infer<typeof admission>;

const named = seats.extend({ name: z.string().nullable() });
const found = z.object({ items: z.array(named), hasMore: z.boolean() });
export type Found = z.infer<typeof found>;

const party = named.extend({
  owedPaise: z.number(),
  claimedPaise: z.number().describe('Said to be paid, and not yet confirmed'),
  admissions: z.array(admission),
});
export type Party = z.infer<typeof party>;

const count = z.object({
  inside: z.number().describe('Heads, with the walk-ins'),
  walkIns: z.number(),
  awaited: z.number().describe('Heads that are going and have not come in'),
  capacity: z.number().nullable(),
});
export type GateCount = z.infer<typeof count>;

// A token travels in the body, even to a route that only reads, because a proxy logs addresses.
const link = z.object({ token: field.token });
const entry = link.extend({
  id: field.id.describe('Made by the client. An admission that is sent again counts once.'),
  heads: field.typedNumber(field.isWholeBetween(1, MOST_HEADS), 'gateHeadsInvalid'),
});
const passEntry = entry.extend({
  code: field.id,
  admitted: z
    .number()
    .describe('How many were in when the pass was looked at. If that has changed, nobody is admitted.'),
});
export type PassEntry = z.infer<typeof passEntry>;
const walkIn = entry.extend({
  name: field.shortText('gateNameRequired'),
  evenIfFull: z.boolean().default(false),
});
export type WalkIn = z.infer<typeof walkIn>;

const organiser = { access: 'admin', permission: 'events.organise' } as const;

export const gateContract = {
  'GET /api/calendar/events/{id}/pass': {
    access: 'member',
    summary: "The pass of one's own reply, while it is going",
    response: z.object({ pass: pass.nullable() }),
  },
  'POST /api/pass': {
    access: 'public',
    summary: 'The pass that a QR code opens',
    body: link,
    response: pass,
  },

  'POST /api/gate/state': {
    access: 'public',
    summary: "The count and the last few admissions, for a volunteer's link",
    body: link,
    response: z.object({
      title: z.string(),
      volunteer: z.string(),
      isCancelled: z.boolean(),
      count,
      recent: z.array(admission),
    }),
  },
  'POST /api/gate/search': {
    access: 'public',
    summary: 'Find those who replied, by the name of anyone in the household or by the code',
    body: link.extend({ q: field.optionalShortText }),
    response: found,
  },
  'POST /api/gate/look': {
    access: 'public',
    summary: 'Look at a pass. Nobody is admitted.',
    body: link.extend({
      pass: field.token.describe("Its code, or what follows the # in its QR code's address"),
    }),
    response: party,
  },
  'POST /api/gate/admissions': {
    access: 'public',
    summary: 'Admit some or all on a pass',
    body: passEntry,
    response: admission,
  },
  'POST /api/gate/walk-ins': {
    access: 'public',
    summary: 'Admit people who have no pass',
    body: walkIn,
    response: admission,
  },
  'POST /api/gate/undo': {
    access: 'public',
    summary: 'Undo an admission',
    body: link.extend({ id: field.id }),
  },

  'GET /api/admin/calendar/events/{id}/gate': {
    ...organiser,
    summary: 'How many have come in, and who walked in',
    response: z.object({ count, walkIns: z.array(admission) }),
  },
  'GET /api/admin/event-passes/{id}': {
    ...organiser,
    summary: "A reply's pass, and the phone to send it to",
    response: z.object({ pass, phone: z.string().nullable() }),
  },
  'GET /api/admin/calendar/events/{id}/gate-links': { ...organiser, ...eventLinkRoutes.list },
  'POST /api/admin/calendar/events/{id}/gate-links': { ...organiser, ...eventLinkRoutes.make },
  'POST /api/admin/calendar/events/{id}/gate-links/withdraw': {
    ...organiser,
    ...eventLinkRoutes.withdraw,
    body: z.object({ linkId: field.id }),
  },
} satisfies Contract;
