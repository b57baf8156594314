import { z } from 'zod';
import type { Contract } from '../../platform/route.ts';

const queue = z.object({ waiting: z.number(), total: z.number() });

const overview = z.object({
  users: queue,
  payments: queue,
  profiles: queue,
  changedProfiles: z.number(),
  resetRequests: z.number(),
  reports: queue,
  couples: z.object({ engaged: z.number(), married: z.number() }),
  mails: z.object({ waiting: z.number(), failed: z.number() }),
  admins: z.number(),
  logEntries: z.number(),
  feePaise: z.number(),
  lastBackup: z.object({ madeAt: z.string(), lostFiles: z.number() }).nullable(),
  months: z.array(z.object({ month: z.string(), registered: z.number(), approved: z.number() })),
});
export type Overview = z.infer<typeof overview>;

export const overviewContract = {
  'GET /api/admin/overview': {
    access: 'admin',
    permission: 'overview.view',
    summary: 'What waits, and registrations and approvals by month',
    response: overview,
  },
} satisfies Contract;
