import { z } from 'zod';
import { tablePage, tableQuery } from '../../platform/admin-tables.ts';
import { mailStatuses } from '../../platform/mail-statuses.ts';
import type { Contract } from '../../platform/route.ts';

const mailRow = z.object({
  id: z.string(),
  recipient: z.string(),
  subject: z.string(),
  status: z.enum(mailStatuses),
  attempts: z.number(),
  reason: z.string().nullable(),
  queuedAt: z.string(),
});
export type MailRow = z.infer<typeof mailRow>;

const mailsQuery = tableQuery.extend({ status: z.enum(mailStatuses).optional() });

export const mailContract = {
  'GET /api/admin/mails': {
    access: 'admin',
    permission: 'mail.manage',
    summary: 'The mail queue, without bodies or links',
    query: mailsQuery,
    response: tablePage(mailRow),
  },
  'POST /api/admin/mails/{id}/retry': {
    access: 'admin',
    permission: 'mail.manage',
    summary: 'Send a waiting or failed mail now',
  },
  'POST /api/admin/test-mail': {
    access: 'admin',
    permission: 'mail.manage',
    summary: "Queue a test mail to the caller's address",
  },
} satisfies Contract;
