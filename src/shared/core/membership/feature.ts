import { z } from 'zod';
import { queueCounts } from '../../platform/admin-tables.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const permissions = { 'members.view': 'everyOfficer' } as const;
export const logPermissions = { 'account.registered': 'members.manage', member: 'members.manage' } as const;

export const overviewFields = {
  users: queueCounts,
  months: z.array(z.object({ month: z.string(), registered: z.number(), approved: z.number() })),
};
export const committeeMails = { userWaiting: 'members.manage' } as const;
