import { z } from 'zod';
import { repeatable } from '../../core/payments/contract.ts';
import { decision } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import { limits } from '../../platform/limits.ts';
import type { Contract } from '../../platform/route.ts';
import { EARLIEST_YEAR, holderKinds, standingStatuses, terms } from './choices.ts';

const year = field
  .typedNumber(field.isWholeBetween(EARLIEST_YEAR, 2099), 'choiceRequired')
  .describe('A financial year, by the year in whose April it begins');

const classInput = z.object({
  name: field.shortText(),
  term: z.enum(terms, 'choiceRequired'),
  per: z.enum(holderKinds, 'choiceRequired'),
  votes: z.boolean(),
  feePaise: field.paise(0, 'duesFeeInvalid', limits.largestPaise),
  fromYear: year,
});
const newClass = classInput.extend(repeatable);
export type NewClass = z.infer<typeof newClass>;
const classChange = classInput.extend({
  repricesEarlier: z.boolean().optional().describe('Corrects the fee of all earlier years too'),
  version: field.version,
});
export type ClassChange = z.infer<typeof classChange>;

const classView = z.object({
  id: z.string(),
  name: z.string(),
  term: z.enum(terms),
  per: z.enum(holderKinds),
  votes: z.boolean(),
  fees: z
    .array(z.object({ fromYear: z.number(), feePaise: z.number() }))
    .describe('Oldest first. The year 0 stands for all years before the next.'),
  holders: z.number(),
  version: z.string(),
});
export type ClassView = z.infer<typeof classView>;

const enrolment = z.object({
  who: z
    .enum(['heads', 'adults', 'named'], 'choiceRequired')
    .describe('The first two are those with no class'),
  name: field.optionalShortText.optional().describe('For `named`, a name in the register that is no class'),
});
export type Enrolment = z.infer<typeof enrolment>;

const summary = z.object({
  isOn: z.boolean(),
  owesArrears: z.boolean(),
  thisYear: z.number(),
  good: z.number(),
  owing: z.number(),
  owedPaise: z.number(),
  classes: z.array(classView),
  unknown: z.array(z.object({ name: z.string(), people: z.number() })),
  classless: z.object({ heads: z.number(), adults: z.number() }),
  paidTwice: z.array(z.object({ personId: z.string(), name: z.string(), per: z.enum(holderKinds) })),
});
export type Summary = z.infer<typeof summary>;

const standing = z.object({
  holderId: z.string(),
  per: z.enum(holderKinds),
  personId: z.string().describe('The person, or the head'),
  name: z.string(),
  memberIds: z.array(z.string()),
  className: z.string(),
  status: z.enum(standingStatuses),
  paidUpTo: z.number().nullable(),
  owedYears: z.array(z.number()),
  owedPaise: z.number(),
  isClaimed: z.boolean(),
});
export type StandingView = z.infer<typeof standing>;
const standings = z.object({ items: z.array(standing).describe('People come before households') });

const record = standing.extend({
  rollYear: z.number().nullable().describe('Paid up to this year by the roll, with no receipt'),
  payments: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      payerName: z.string(),
      amountPaise: z.number(),
      state: z.enum(['paid', 'waived', 'waiting', 'ended']),
      isTwice: z.boolean(),
      mayCarryForward: z.boolean(),
    }),
  ),
});
export type DuesRecord = z.infer<typeof record>;

const waiver = field.reason.extend({
  ...repeatable,
  holderId: field.id,
  years: z.array(year, 'duesTickYear').min(1, 'duesTickYear').max(100),
});
export type Waiver = z.infer<typeof waiver>;

const keepsBooks = { access: 'admin', permission: 'payments.manage' } as const;

export const duesContract = {
  'GET /api/family/dues': {
    access: 'member',
    summary: "The standing of the caller's household and its people",
    response: standings,
  },
  'GET /api/admin/register/standings': {
    access: 'admin',
    permission: 'register.manage',
    summary: 'The standing of these people and of their households',
    query: z.object({
      ids: z
        .string()
        .regex(/^[\w,-]{0,4000}$/)
        .describe('With commas between'),
    }),
    response: standings,
  },
  'GET /api/admin/dues': {
    ...keepsBooks,
    summary: 'The classes, how many are in good standing, and who has no class',
    response: summary,
  },
  'POST /api/admin/dues/classes': {
    ...keepsBooks,
    summary: 'Add a class. Everyone whose entry names it is in it.',
    body: newClass,
    response: z.object({ id: z.string() }),
  },
  'PUT /api/admin/dues/classes/{id}': {
    ...keepsBooks,
    summary: 'Change a class, or set its fee from a year. A new name keeps its members.',
    body: classChange,
  },
  'DELETE /api/admin/dues/classes/{id}': { ...keepsBooks, summary: 'Delete a class that has no payments' },
  'POST /api/admin/dues/classes/{id}/members': {
    ...keepsBooks,
    summary: 'Give a class to those who have none, or an unknown one',
    body: enrolment,
  },
  'GET /api/admin/dues/people/{id}': {
    ...keepsBooks,
    summary: "A person's standing and their household's, with the payments",
    response: z.object({ name: z.string(), items: z.array(record) }),
  },
  'POST /api/admin/dues/people/{id}/waivers': {
    ...keepsBooks,
    summary: 'Waive years that a person or their household owes',
    body: waiver,
    response: decision,
  },
  'POST /api/admin/dues/payments/{id}/carry-forward': {
    ...keepsBooks,
    summary: 'Count a year that was paid twice for the next unpaid year',
  },
} satisfies Contract;
