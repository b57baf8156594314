import { z } from 'zod';
import { decision } from '../../platform/admin-tables.ts';
import { parseDate } from '../../platform/dates.ts';
import * as field from '../../platform/fields.ts';
import { limits } from '../../platform/limits.ts';
import type { Contract } from '../../platform/route.ts';
import { kinds, MOST_RITES, statuses } from './rules.ts';

const optionalText = field.optionalShortText.default('');

const riteInput = z.object({
  name: optionalText,
  date: field.date,
  time: optionalText
    .refine((time) => /^(([01]\d|2[0-3]):[0-5]\d)?$/.test(time), 'riteTimeInvalid')
    .describe("HH:MM in the association's time zone, or empty while the time is to follow"),
  place: optionalText,
});
export type Rite = z.output<typeof riteInput>;

const submission = z.object({
  requestId: field.id
    .optional()
    .describe('Made by the client, so that a repeated request does nothing twice'),
  kind: z.enum(kinds, 'choiceRequired').default('general'),
  title: optionalText.describe('For a condolence, the name of the person who died'),
  text: field.optionalLongText(limits.story).default(''),
  fileId: optionalText.describe('An uploaded picture or PDF'),
  rites: z.array(riteInput).max(MOST_RITES).default([]),
  contactName: optionalText,
  contactPhone: field.optionalPhone.default(''),
  address: optionalText,
});

const input = submission.extend({
  isPinned: z.boolean().default(false),
  isPublic: z.boolean().default(false),
  endsOn: field.optionalShortText
    .transform(field.readWith((text) => (text === '' ? '' : parseDate(text)), 'dateInvalid'))
    .default('')
    .describe('The last day on which it is shown, as YYYY-MM-DD'),
  fundId: optionalText.describe('For an appeal, a fund that has a page'),
});
export type AnnouncementInput = z.output<typeof input>;
export type Submission = z.output<typeof submission>;

const edit = input.extend({ version: field.version, tellsAgain: z.boolean().default(false) });
export type AnnouncementEdit = z.output<typeof edit>;

const file = z.object({ id: z.string(), kind: z.enum(['picture', 'pdf']) });
export type AnnouncementFile = z.infer<typeof file>;

const summary = z.object({
  id: z.string(),
  kind: z.enum(kinds),
  title: z.string(),
  text: z.string(),
  isPinned: z.boolean(),
  listedAt: z.string().describe('When it was published, or else submitted'),
  editedAt: z.string().nullable(),
});
export type AnnouncementSummary = z.infer<typeof summary>;

const announcement = summary.extend({
  isPublic: z.boolean(),
  file: file.nullable(),
  rites: z.array(z.object({ name: z.string(), date: z.string(), time: z.string(), place: z.string() })),
  contactName: z.string(),
  contactPhone: z.string(),
  address: z.string(),
  fund: z.object({ id: z.string(), name: z.string() }).nullable(),
  versions: z.array(
    z.object({ title: z.string(), text: z.string(), file: file.nullable(), shownFrom: z.string() }),
  ),
  shareText: z.string().describe("Ready words for WhatsApp, in the association's language"),
});
export type AnnouncementView = z.infer<typeof announcement>;

const state = { status: z.enum(statuses), hasEnded: z.boolean(), reason: z.string() };
const tracked = summary.extend(state);
export type TrackedAnnouncement = z.infer<typeof tracked>;

const managed = announcement.extend({
  ...state,
  endsOn: z.string(),
  fundId: z.string(),
  submittedBy: z.string().nullable(),
  contactsGoOn: z.string().nullable(),
  offersDeath: z.boolean().describe('Whether its page still offers to record the death in the register'),
  version: z.string(),
});
export type ManagedAnnouncement = z.infer<typeof managed>;

const next = z.string().nullable();
const list = {
  query: z.object({ cursor: field.cursor }),
  response: z.object({ items: z.array(summary), next }),
};
const trackedList = { ...list, response: z.object({ items: z.array(tracked), next }) };
const created = z.object({ id: z.string() });
const sendsFile = { produces: 'application/octet-stream', queue: 'photos' } as const;
const secretary = { access: 'admin', permission: 'announcements.manage' } as const;

export const announcementsContract = {
  'GET /api/announcements': { access: 'member', summary: 'The notices, pinned ones first', ...list },
  'GET /api/announcements/{id}': { access: 'member', summary: 'A notice', response: announcement },
  'GET /api/announcement-files/{id}': {
    access: 'member',
    summary: "A notice's picture or PDF",
    ...sendsFile,
  },
  'GET /api/public-announcements': { access: 'public', summary: 'The public notices', ...list },
  'GET /api/public-announcements/{id}': {
    access: 'public',
    summary: 'A public notice',
    response: announcement,
  },
  'GET /api/public-announcement-files/{id}': {
    access: 'public',
    summary: "A public notice's picture or PDF",
    ...sendsFile,
  },
  'POST /api/announcement-files/picture': {
    access: 'member',
    summary: 'Upload a picture for a notice. It is kept for a day unless a notice names it.',
    upload: 'photo',
    queue: 'uploads',
    response: file,
  },
  'POST /api/announcement-files/pdf': {
    access: 'member',
    summary: 'Upload a PDF for a notice. It is kept for a day unless a notice names it.',
    upload: 'file',
    queue: 'uploads',
    response: file,
  },
  'GET /api/my-announcements': {
    access: 'member',
    summary: 'The notices that one submitted',
    ...trackedList,
  },
  'POST /api/my-announcements': {
    access: 'member',
    summary: 'Submit a notice to the committee',
    body: submission,
    response: created,
  },
  'DELETE /api/my-announcements/{id}': { access: 'member', summary: 'Delete a submission that is not shown' },
  'GET /api/admin/announcements': {
    ...secretary,
    summary: 'Every notice, waiting ones first',
    ...trackedList,
  },
  'GET /api/admin/announcements/{id}': { ...secretary, summary: 'A notice in any state', response: managed },
  'GET /api/admin/announcement-funds': {
    ...secretary,
    summary: 'The funds whose page an appeal can link to',
    response: z.object({ items: z.array(z.object({ id: z.string(), name: z.string() })) }),
  },
  'POST /api/admin/announcements': {
    ...secretary,
    summary: 'Publish a notice, and tell the members',
    body: input,
    response: created,
  },
  'PUT /api/admin/announcements/{id}': {
    ...secretary,
    summary: 'Edit a notice. Its kind stays once it has been published.',
    body: edit,
  },
  'POST /api/admin/announcements/{id}/publish': {
    ...secretary,
    summary: 'Publish a submitted, declined or withdrawn notice, and tell the members',
    body: z.object({ version: field.version }),
    response: decision,
  },
  'POST /api/admin/announcements/{id}/decline': {
    ...secretary,
    summary: 'Decline a submitted notice',
    body: field.reason,
    response: decision,
  },
  'POST /api/admin/announcements/{id}/withdraw': {
    ...secretary,
    summary: 'Take a notice down, and stop its unsent mail',
  },
  'DELETE /api/admin/announcements/{id}/death-offer': {
    ...secretary,
    summary: 'Stop offering to record the death that a condolence tells of',
  },
  'DELETE /api/admin/announcements/{id}': { ...secretary, summary: 'Erase a withdrawn or declined notice' },
} satisfies Contract;
