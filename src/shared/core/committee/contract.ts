import { z } from 'zod';
import { decision, tablePage, tableQuery } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';

const adminRow = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  adminSince: z.string(),
  addedBy: z.string().nullable(),
  paymentsOnly: z.boolean(),
});
export type AdminRow = z.infer<typeof adminRow>;

export const adminsContract = {
  'GET /api/admin/admins': {
    access: 'admin',
    permission: 'roles.manage',
    summary: 'The admin table',
    query: tableQuery,
    response: tablePage(adminRow),
  },
  'POST /api/admin/admins': {
    access: 'admin',
    permission: 'roles.manage',
    summary: 'Make a member an admin, by e-mail or username',
    body: z.object({
      login: field.shortText('emailOrUsernameRequired'),
      paymentsOnly: z.boolean().default(false),
    }),
    response: decision,
  },
  'PATCH /api/admin/admins/{id}': {
    access: 'admin',
    permission: 'roles.manage',
    summary: 'Limit an admin to payments, or lift that limit',
    body: z.object({ paymentsOnly: z.boolean() }),
    response: decision,
  },
  'DELETE /api/admin/admins/{id}': {
    access: 'admin',
    permission: 'roles.manage',
    summary: 'Make an admin an ordinary member',
    response: decision,
  },
} satisfies Contract;
