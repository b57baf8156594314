import { z } from 'zod';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const permissions = { 'mail.manage': [] } as const;
export const topics = { mails: 'mail.manage' } as const;
export const mailPriorities = { test: 'urgent' } as const;

export const overviewFields = { mails: z.object({ waiting: z.number(), failed: z.number() }) };
