import { z } from 'zod';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { storedPdf } from '../../platform/stored-pdf.ts';
import { meetPdfKinds } from './kinds.ts';

const convenor = { access: 'admin', permission: 'profiles.manage' } as const;
const kind = z.enum(meetPdfKinds, 'choiceRequired');
const meetPdf = storedPdf.extend({ kind });

export const meetPrintContract = {
  'GET /api/admin/meets/{id}/pdfs': {
    ...convenor,
    summary: 'The meet’s PDFs of the last day, with their progress',
    response: z.object({
      meetTitle: z.string(),
      isFrozen: z.boolean(),
      counts: z
        .array(z.object({ kind, count: z.number(), withoutPhoto: z.number() }))
        .describe('How many each kind would hold now'),
      items: z.array(meetPdf),
    }),
  },
  'POST /api/admin/meets/{id}/pdfs': {
    ...convenor,
    summary:
      'Start making a PDF, in place of the last of its kind. One that is still being made is given back.',
    body: z.object({ kind }),
    response: meetPdf,
  },
  'GET /api/admin/meet-pdfs/{id}/meet.pdf': {
    ...convenor,
    summary: 'A finished booklet, supplement, set of badges or host’s sheet',
    produces: 'application/pdf',
  },
  'DELETE /api/admin/meet-pdfs/{id}': { ...convenor, summary: 'Stop or delete a meet’s PDF' },
  'GET /api/admin/meets/{id}/badge.pdf': {
    ...convenor,
    summary: 'One candidate’s badge, which is not stored',
    query: z.object({ number: field.shortText() }),
    queue: 'pages',
    produces: 'application/pdf',
  },
} satisfies Contract;
