import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const permissions = { 'roll.manage': ['secretary'] } as const;
export const logPermissions = { roll: 'roll.manage', 'roll.exported': 'logs.manage' } as const;
export const mailPriorities = { invitation: 'bulk' } as const;
