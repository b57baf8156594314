import type { Contract } from '../../platform/route.ts';
import { actingProfile } from '../profiles/inputs.ts';

export const biodataContract = {
  'GET /api/profiles/{id}/biodata.pdf': {
    access: 'member',
    queue: 'pages',
    summary: 'A one-page biodata, with what the caller may see',
    query: actingProfile,
    produces: 'application/pdf',
  },
} satisfies Contract;
