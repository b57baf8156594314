import { z } from 'zod';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { card } from '../browsing/contract.ts';
import { acting, actingProfile } from '../profiles/inputs.ts';

const hallCard = card.omit({ fit: true, note: true }).extend({ isShortlisted: z.boolean() });
export type HallCard = z.infer<typeof hallCard>;

const numbered = z.object({
  serial: z.number(),
  profile: hallCard.nullable().describe('Null for anyone whom the viewer may not see, whatever the reason'),
});
export type Numbered = z.infer<typeof numbered>;

const hall = z.object({
  title: z.string(),
  onStage: numbered.nullable(),
  next: numbered.nullable(),
  recent: z.array(numbered).describe('The latest first'),
});
export type Hall = z.infer<typeof hall>;

export const hallContract = {
  'GET /api/hall': {
    access: 'member',
    summary: 'The meet at which the family has a seat and a number, until a month after it',
    response: z.object({
      meet: z.object({ id: z.string(), title: z.string(), isOn: z.boolean() }).nullable(),
    }),
  },
  'GET /api/meets/{id}/hall': {
    ...acting,
    summary: 'Who is on stage, who is next and the last few, for a family with a seat at the meet',
    response: hall,
  },
  'GET /api/meets/{id}/hall/candidate': {
    access: 'subscriber',
    summary: 'Who has a number. One that nobody has is answered like one that the viewer may not see.',
    query: actingProfile.extend({ number: field.optionalShortText.default('') }),
    response: numbered,
  },
} satisfies Contract;
