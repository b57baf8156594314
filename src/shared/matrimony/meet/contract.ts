import { z } from 'zod';
import { balance } from '../../community/event-fees/contract.ts';
import { eventInput, eventsContract } from '../../community/events/contract.ts';
import { pass } from '../../community/gate/contract.ts';
import { genders } from '../../core/people/person.ts';
import { decision, exportRoute, tablePage, tableQuery } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { wordWays } from '../prepared/prepared.ts';
import { entryFilters, entryStates, MOST_COMPANIONS } from './entries.ts';

const convenor = { access: 'admin', permission: 'profiles.manage' } as const;

const meetInput = eventInput.omit({ repliesCloseAt: true, childFeePaise: true }).extend({
  bookletClosesOn: z.preprocess((day) => day || null, field.date.nullable()).optional(),
  version: field.version,
});
export type MeetInput = z.infer<typeof meetInput>;

const meet = eventsContract['GET /api/calendar/public-events/{id}'].response
  .extend({
    capacity: z.number().nullable(),
    seatsLeft: z.number().nullable(),
    bookletClosesOn: z.string().nullable(),
    frozenAt: z.string().nullable(),
  })
  .describe('The fee for an adult is a candidate’s, and the fee for a guest is a companion’s');
export type Meet = z.infer<typeof meet>;

const byGender = z.object({ Female: z.number(), Male: z.number() });
const counts = z.object({
  registered: byGender,
  booklet: byGender,
  bookletPhoto: byGender,
  stage: byGender,
  screenPhoto: byGender,
  late: byGender,
  arrived: byGender,
  waiting: byGender,
});
export type MeetCounts = z.infer<typeof counts>;

const managedMeet = meet.extend({ counts, version: z.string() });
export type ManagedMeet = z.infer<typeof managedMeet>;

const entryInput = z.object({
  companions: field.typedNumber(field.isWholeBetween(0, MOST_COMPANIONS), 'companionsInvalid').default(0),
  booklet: z.boolean().default(false),
  bookletPhoto: z.boolean().default(false).describe('Counts only together with `booklet`'),
  stage: z.boolean().default(false),
  screenPhoto: z.boolean().default(false).describe('Counts only together with `stage`'),
  version: field.version,
});
export type EntryInput = z.infer<typeof entryInput>;

const word = z.object({
  givenBy: field.shortText().describe('Who in the family said it'),
  way: z.enum(wordWays, 'choiceRequired'),
});
export type Word = z.infer<typeof word>;

const entry = z.object({
  id: z.string(),
  state: z.enum(entryStates),
  serial: z.number().nullable(),
  isLate: z.boolean().describe('It belongs in the supplement'),
  companions: z.number(),
  booklet: z.boolean(),
  bookletPhoto: z.boolean(),
  stage: z.boolean(),
  screenPhoto: z.boolean(),
  arrivedAt: z.string().nullable(),
  word: word.extend({ recordedBy: z.string(), recordedAt: z.string() }).nullable(),
  version: z.string(),
});
export type Entry = z.infer<typeof entry>;

const candidate = z.object({
  profileId: z.string(),
  name: z.string(),
  number: z.number().nullable(),
  gender: z.enum(genders).nullable(),
  location: z.string().nullable(),
  photo: z.string().nullable(),
  isListed: z.boolean().describe('Approved and open, so that it can be registered'),
  entry: entry.nullable(),
});
export type Candidate = z.infer<typeof candidate>;

const candidateInFull = candidate.extend({
  printed: z
    .object({ contacts: z.boolean(), answers: z.boolean() })
    .describe('What the profile’s own consent to printing adds to the details'),
  owner: z.object({ id: z.string(), name: z.string(), phone: z.string() }),
  place: z.number().nullable().describe('On the waiting list, from 1'),
  fee: balance.nullable(),
  pass: pass.nullable(),
});
export type CandidateInFull = z.infer<typeof candidateInFull>;

const listedEntry = candidate.extend({ owedPaise: z.number() });
export type ListedEntry = z.infer<typeof listedEntry>;

const entriesQuery = tableQuery.extend({ status: z.enum(entryFilters).optional() });
export type EntriesQuery = z.infer<typeof entriesQuery>;

export const meetContract = {
  'GET /api/meets': {
    access: 'member',
    summary: 'The meets that are under way or to come, with the caller’s own candidates in each',
    response: z.object({ items: z.array(meet.extend({ candidates: z.array(candidate) })) }),
  },
  'GET /api/meets/{id}': {
    access: 'member',
    summary: 'A meet, with each submitted profile that the caller runs',
    response: meet.extend({ candidates: z.array(candidateInFull) }),
  },
  'PUT /api/meets/{id}/entries/{profileId}': {
    access: 'member',
    summary: 'Register one’s own approved profile, or change its companions and consents',
    body: entryInput,
    response: entry,
  },
  'DELETE /api/meets/{id}/entries/{profileId}': {
    access: 'member',
    summary: 'Withdraw from a meet. The serial number goes to nobody else.',
  },
  'GET /api/admin/meets': {
    ...convenor,
    summary: 'Every meet, from the latest',
    response: z.object({ items: z.array(meet) }),
  },
  'PUT /api/admin/meets/{id}': {
    ...convenor,
    summary: 'Make a meet under an id that the client chose, or edit it',
    body: meetInput,
  },
  'GET /api/admin/meets/{id}': { ...convenor, summary: 'A meet, with its counts', response: managedMeet },
  'POST /api/admin/meets/{id}/freeze': {
    ...convenor,
    summary: 'Give the serial numbers. Whoever comes later goes on the end.',
  },
  'GET /api/admin/meets/{id}/entries': {
    ...convenor,
    summary: 'A meet’s entries. A search takes a serial number, a badge’s code, a name or a phone.',
    query: entriesQuery,
    response: tablePage(listedEntry).extend({
      others: z.array(candidate).describe('A few approved profiles that the search finds, with no entry'),
    }),
  },
  'POST /api/admin/meets/{id}/entries': {
    ...convenor,
    summary: 'Register a profile or change its entry, on the family’s word. The family is told.',
    body: entryInput.extend({ ...word.shape, profileId: field.id }),
    response: decision,
  },
  'GET /api/admin/meets/{id}/candidates/{profileId}': {
    ...convenor,
    summary: 'A submitted profile, with its entry if it has one',
    response: candidateInFull,
  },
  'POST /api/admin/meets/{id}/sheet': {
    ...exportRoute,
    ...convenor,
    summary: 'A meet’s entries, as .xlsx or CSV',
  },
  'PUT /api/admin/meet-entries/{id}/arrival': {
    ...convenor,
    summary: 'Mark a candidate as arrived, or undo that',
    body: z.object({ isArrived: z.boolean() }),
  },
  'DELETE /api/admin/meet-entries/{id}': {
    ...convenor,
    summary: 'Withdraw an entry. The family is told.',
    response: decision,
  },
} satisfies Contract;
