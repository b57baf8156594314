import { z } from 'zod';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { oneLine } from '../../platform/text.ts';
import { LONGEST_NAME, skipReasons } from './file-names.ts';

const unmatchedReason = z.enum(['nobody', 'unsure', 'confirmed', 'full', 'takenOff']);
export type UnmatchedReason = z.infer<typeof unmatchedReason>;

const outcome = z.enum(['matched', 'unmatched', 'repeated']);
export type Outcome = z.infer<typeof outcome>;

const report = z.object({
  total: z.number().describe('Pictures to go through'),
  done: z.number(),
  matched: z.number(),
  unmatched: z.number(),
  repeated: z.number(),
  skipped: z.number(),
  skippedFiles: z
    .array(z.object({ name: z.string(), reason: z.enum(skipReasons) }))
    .describe('The first 200'),
});
export type PhotoReport = z.infer<typeof report>;

const run = report.extend({ id: z.string(), status: z.enum(['working', 'done', 'stopped']) });
export type PhotoRun = z.infer<typeof run>;

const draft = z.object({
  profileId: z.string(),
  name: z.string(),
  serial: z.string().nullable().describe("The sheet's own number"),
  about: z.string().describe('What tells two of one name apart'),
  photos: z.array(z.object({ id: z.string(), cardUrl: z.string(), isImported: z.boolean() })),
});
export type DraftWithPhotos = z.infer<typeof draft>;

const unmatchedPhoto = z.object({
  id: z.string(),
  name: z.string().nullable(),
  reason: unmatchedReason,
  cardUrl: z.string(),
  erasedAt: z.string(),
});

const batchPhotos = z.object({ drafts: z.array(draft), unmatched: z.array(unmatchedPhoto) });
export type BatchPhotos = z.infer<typeof batchPhotos>;

const admin = { access: 'admin', permission: 'profiles.manage' } as const;

export const photoImportContract = {
  'GET /api/admin/photo-imports/{id}': {
    ...admin,
    summary:
      "A batch's unconfirmed drafts with their photos, and its unmatched photos. The id is the batch's.",
    response: batchPhotos,
  },
  'GET /api/admin/photo-imports/{id}/progress': {
    ...admin,
    summary: 'How far the latest zip or folder has come, and any other that is still being read',
    response: z.object({ items: z.array(run) }),
  },
  'POST /api/admin/photo-imports/{id}/zip': {
    ...admin,
    summary: 'Check the directory of a zip, and start adding its pictures',
    upload: 'zip',
    queue: 'uploads',
    response: run,
  },
  'POST /api/admin/photo-imports/{id}/photos': {
    ...admin,
    summary: 'Add one picture, matched by its name',
    upload: 'photo',
    queue: 'uploads',
    query: z.object({
      name: z.string().max(LONGEST_NAME).transform(oneLine).default('').describe('With its folders'),
      digest: z
        .string()
        .regex(/^[\da-f]{64}$/)
        .optional()
        .describe('The SHA-256 of the original, if the picture was shrunk before sending'),
    }),
    response: z.object({ outcome }),
  },
  'GET /api/admin/photo-imports/{id}/photos/{photoId}': {
    ...admin,
    summary: 'An unmatched photo, at the size of a card',
    produces: 'image/webp',
    queue: 'photos',
  },
  'PUT /api/admin/photo-imports/{id}/photos/{photoId}': {
    ...admin,
    summary: 'Give an imported photo to a draft, or with null put it among the unmatched',
    body: z.object({ profileId: field.id.nullable() }),
  },
  'DELETE /api/admin/photo-imports/{id}/photos/{photoId}': {
    ...admin,
    summary: 'Erase an unmatched photo. Sending it again does not bring it back.',
  },
} satisfies Contract;
