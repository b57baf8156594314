import { z } from 'zod';
import { byConsent } from '../../core/people/person.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { directoryFilters } from './filters.ts';

const text = z.string().nullable();

const search = z.object({
  q: field.optionalShortText.optional().describe('Words of a name, area, native place or occupation'),
  area: field.optionalShortText.optional(),
  nativePlace: field.optionalShortText.optional(),
  occupation: field.optionalShortText.optional(),
});
export type DirectorySearch = z.infer<typeof search>;

const item = z.object({
  id: z.string(),
  name: z.string(),
  birthName: text,
  area: text,
  city: text,
  nativePlace: text,
  occupation: text,
  photoId: text,
  hasPhone: z.boolean(),
});
export type DirectoryItem = z.infer<typeof item>;

const entry = z.object({
  person: item.extend({ address: text, birthday: text.describe('MM-DD') }),
  household: z.array(item).describe('The others in the household who are listed'),
});
export type DirectoryEntry = z.infer<typeof entry>;

const listing = z.object({
  id: z.string(),
  name: z.string(),
  phone: text,
  isChild: z.boolean(),
  choices: z.object(byConsent(() => z.boolean())),
  consentAt: text,
  vouchedBy: text.describe('The name of whoever answered for them'),
  decidesAs: z.enum(['self', 'relative', 'committee']).nullable().describe('Null if the caller may not'),
  refusal: z
    .enum(['listingIsTheirOwn', 'listingNeedsParent', 'listingNeedsMember', 'listingAfterLeaving'])
    .nullable(),
  vouchers: z.array(z.object({ id: z.string(), name: z.string() })).describe('Whom the committee may name'),
  version: z.string(),
});
export type Listing = z.infer<typeof listing>;

const listingInput = z.object({
  ...byConsent(() => z.boolean().default(false)),
  isListed: z.boolean('choiceRequired'),
  vouchedById: field.optionalShortText.optional().describe('From the committee: one of `vouchers`'),
  isWarned: z.boolean().optional().describe('Goes ahead after a 428, which warns about the number'),
  version: field.version,
});
export type ListingInput = z.infer<typeof listingInput>;

export const directoryContract = {
  'GET /api/directory': {
    access: 'member',
    summary: 'Search the members who chose to be listed. While the directory is off, its routes answer 404.',
    query: search.extend({ cursor: field.cursor }),
    response: z.object({ items: z.array(item), next: text }),
  },
  'GET /api/directory/suggestions': {
    access: 'member',
    summary: 'The commonest values of one filter among those whom the rest of the search finds',
    query: search.extend({ by: z.enum(directoryFilters, 'choiceRequired') }),
    queue: 'searches',
    response: z.object({ items: z.array(z.object({ value: z.string(), count: z.number() })) }),
  },
  'GET /api/directory/people/{personId}': {
    access: 'member',
    summary: 'A listed person, with the listed people of their household',
    response: entry,
  },
  'POST /api/directory/people/{personId}/phone': {
    access: 'member',
    summary: 'Show a listed number. It is recorded, and counts once towards the day’s cap.',
    response: z.object({ phone: z.string(), left: z.number().describe('How many more today') }),
  },
  'GET /api/people/{personId}/listing': {
    access: 'member',
    summary: 'What someone shows in the directory, for their family and the committee. The id may be `me`.',
    response: listing,
  },
  'POST /api/people/{personId}/listing/preview': {
    access: 'member',
    summary: 'How they would appear with these choices. Nothing is saved.',
    body: z.object(byConsent(() => z.boolean().default(false))),
    response: entry,
  },
  'PUT /api/people/{personId}/listing': {
    access: 'member',
    summary: 'Choose for oneself, or record the choice of someone who has no log-in',
    body: listingInput,
  },
  'POST /api/admin/people/{id}/listing/take-down': {
    access: 'admin',
    permission: 'register.manage',
    summary: 'Take someone out of the directory, and tell whoever listed them',
    body: field.reason,
  },
  'GET /api/people/{personId}/photo': {
    access: 'member',
    summary: 'A person’s photo, for their family, the committee and, if they show it, the directory',
    queue: 'photos',
    produces: 'image/webp',
  },
  'PUT /api/people/{personId}/photo': {
    access: 'member',
    summary: 'Set one’s own photo, or that of someone in the family who has no log-in',
    upload: 'photo',
    queue: 'uploads',
  },
  'DELETE /api/people/{personId}/photo': {
    access: 'member',
    summary: 'Remove a photo, as someone who may set it or as the committee',
  },
} satisfies Contract;
