import { z } from 'zod';
import * as field from './fields.ts';
import type { Contract } from './route.ts';

const card = z.object({
  id: z.string(),
  name: z.string(),
  age: z.number(),
  job: z.string(),
  location: z.string(),
  photo: z.string().nullable(),
});
export type Card = z.infer<typeof card>;

const cards = z.object({ items: z.array(card), next: z.string().nullable() });
export type Cards = z.infer<typeof cards>;

const cardsQuery = field.actingProfile.extend({
  q: field.optionalShortText.optional(),
  cursor: z.string().max(8000).optional(),
});
export type CardsQuery = z.infer<typeof cardsQuery>;

export const browsingContract = {
  'GET /api/profiles': {
    access: 'subscriber',
    summary: 'Cards of the opposite gender that are not shortlisted, by name or age',
    query: cardsQuery,
    response: cards,
  },
  'GET /api/shortlist': {
    access: 'subscriber',
    summary: 'The shortlisted cards',
    query: cardsQuery,
    response: cards,
  },
  'PUT /api/shortlist/{profileId}': {
    access: 'subscriber',
    summary: 'Shortlist a profile',
    query: field.actingProfile,
  },
  'DELETE /api/shortlist/{profileId}': {
    access: 'subscriber',
    summary: 'Take a profile off the shortlist',
    query: field.actingProfile,
  },
} satisfies Contract;
