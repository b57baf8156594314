import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';

export const biodataContract = {
  'GET /api/profiles/{id}/biodata.pdf': {
    access: 'member',
    summary: 'A one-page biodata, with what the caller may see',
    query: field.actingProfile,
    produces: 'application/pdf',
  },
} satisfies Contract;
