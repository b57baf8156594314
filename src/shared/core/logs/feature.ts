import { z } from 'zod';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const permissions = { 'logs.view': 'everyOfficer', 'logs.manage': [] } as const;
export const topics = { logs: 'logs.view' } as const;

export const overviewFields = { logEntries: z.number() };
export const logPermissions = { 'logs.cleared': 'logs.view' } as const;
