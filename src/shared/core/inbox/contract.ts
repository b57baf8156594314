import { z } from 'zod';
import type { Contract } from '../../platform/route.ts';

const notice = z.object({ id: z.string(), title: z.string(), text: z.string(), at: z.string() });

export const noticesContract = {
  'GET /api/notices': {
    access: 'account',
    summary: 'The newest messages about the account that are not yet dismissed',
    response: z.object({ items: z.array(notice) }),
  },
  'DELETE /api/notices/{id}': { access: 'account', summary: 'Dismiss a message' },
} satisfies Contract;
