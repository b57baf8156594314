import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const topics = { meetEntries: 'profiles.manage' } as const;
export const logPermissions = { meet: 'profiles.manage' } as const;
/** A whole meet is numbered at once. */
export const mailPriorities = { meetNumbered: 'bulk' } as const;
