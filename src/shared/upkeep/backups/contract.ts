import { z } from 'zod';
import { passwordAgain } from '../../core/accounts/contract.ts';
import type { Contract } from '../../platform/route.ts';

export const backupsContract = {
  'POST /api/admin/backups': {
    access: 'admin',
    permission: 'backups.download',
    queue: 'passwords',
    summary:
      'Give the password again, for an address from which this admin can download a backup for 5 minutes',
    body: passwordAgain,
    response: z.object({ url: z.string() }),
  },
  'GET /api/admin/backups/{token}': {
    access: 'admin',
    permission: 'backups.download',
    summary: 'A fresh backup, with photos',
    produces: 'application/gzip',
  },
} satisfies Contract;
