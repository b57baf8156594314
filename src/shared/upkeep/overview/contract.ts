import { z } from 'zod';
import { overview } from '../../platform/overview.ts';
import type { Contract } from '../../platform/route.ts';

export const overviewContract = {
  'GET /api/admin/overview': {
    access: 'admin',
    permission: 'overview.viewAll',
    summary: 'What waits, and registrations and approvals by month',
    response: overview,
  },
  'GET /api/admin/waiting': {
    access: 'admin',
    permission: 'overview.view',
    summary:
      "The parts of the overview that the caller's roles allow, and how many things wait for the caller",
    response: z.object({ total: z.number(), overview: overview.partial() }),
  },
} satisfies Contract;
