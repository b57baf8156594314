import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const permissions = { 'voters.view': ['secretary', 'treasurer'] } as const;
export const topics = { arrears: 'payments.manage', voterLists: 'voters.view' } as const;
export const logPermissions = { arrears: 'payments.manage', voters: 'voters.view' } as const;
export const pushedInFull = { duesReminder: true } as const;
export const mailPriorities = { duesReminder: 'bulk' } as const;
