import { queueCounts } from '../../platform/admin-tables.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const permissions = { 'reports.manage': ['convenor'] } as const;
export const topics = { reports: 'reports.manage' } as const;
export const logPermissions = { report: 'reports.manage' } as const;

export const overviewFields = { reports: queueCounts };
export const committeeMails = { reportWaiting: 'reports.manage', reportNeedsAdmin: 'roles.manage' } as const;

export const allowances = { reportByAccount: { points: 20, minutes: 24 * 60 } };
