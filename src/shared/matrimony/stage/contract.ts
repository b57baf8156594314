import { z } from 'zod';
import { eventLinkRoutes } from '../../community/gate/links.ts';
import { genders } from '../../core/people/person.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';

const candidate = z.object({ serial: z.number(), name: z.string(), town: z.string() });
export type Candidate = z.infer<typeof candidate>;

const stageView = z.object({
  title: z.string(),
  moves: z.number().describe('How many moves have been made'),
  firstSeries: z.enum(genders),
  done: z.array(candidate),
  onStage: candidate.nullable(),
  waiting: z.array(candidate),
  skipped: z.array(candidate),
});
export type StageView = z.infer<typeof stageView>;

const after = z.number().describe('The `moves` that the operator saw. With any other, nothing moves.');
const stageMove = z.discriminatedUnion('move', [
  z.object({ after, move: z.enum(['next', 'back']) }),
  z.object({
    after,
    move: z
      .enum(['skip', 'later', 'call', 'catchUp'])
      .describe('`call` is out of turn. `catchUp` counts everyone ahead of the number as done.'),
    number: field.shortText('stageNumberInvalid').describe('A serial number, as it is typed'),
  }),
  z.object({ after, move: z.literal('seriesFirst'), series: z.enum(genders, 'choiceRequired') }),
]);
export type StageMove = z.infer<typeof stageMove>;

const slide = candidate.extend({
  age: z.number(),
  heightInches: z.number(),
  education: z.string(),
  work: z.string(),
  gotra: z.string(),
  photo: z.string().nullable().describe('Changes with the agreed photo, and opens nothing'),
});
export type Slide = z.infer<typeof slide>;

const projection = z.object({
  version: z.string(),
  title: z.string(),
  moves: z.number(),
  order: z.array(z.number()).describe('The serial numbers of those who are done, on stage and waiting'),
  position: z.number().describe('The place in `order` that is on stage. With nobody there, it is a half.'),
  slidesVersion: z.string(),
  slides: z.array(slide).optional().describe('Left out when the request named this `slidesVersion`'),
  expiresIn: z.number().describe('Milliseconds, since the projector’s own clock may be wrong'),
});
export type Projection = z.infer<typeof projection>;

const held = z.string().max(64).optional();
const projectorRequest = z.object({ token: field.token, version: held, slidesVersion: held });
export type ProjectorRequest = z.infer<typeof projectorRequest>;

const operator = { access: 'admin', permission: 'profiles.manage' } as const;

export const stageContract = {
  'GET /api/admin/meets/{id}/stage': { ...operator, summary: 'The stage queue', response: stageView },
  'POST /api/admin/meets/{id}/stage/moves': {
    ...operator,
    summary: 'Move the stage queue once',
    body: stageMove,
    response: z.object({ hasMoved: z.boolean(), stage: stageView }),
  },
  'GET /api/admin/meets/{id}/projector-links': { ...operator, ...eventLinkRoutes.list },
  'POST /api/admin/meets/{id}/projector-links': { ...operator, ...eventLinkRoutes.make },
  'POST /api/admin/meets/{id}/projector-links/withdraw': {
    ...operator,
    ...eventLinkRoutes.withdraw,
    body: z.object({ linkId: field.id }),
  },
  'POST /api/projector': {
    access: 'public',
    summary: 'What a projector shows. Given the current `version`, it waits a few seconds for a change.',
    body: projectorRequest,
    response: projection,
  },
  'POST /api/projector/photo': {
    access: 'public',
    summary: 'The agreed photo of someone in the stage queue',
    body: z.object({ token: field.token, serial: z.int32() }),
    produces: 'image/webp',
  },
} satisfies Contract;
