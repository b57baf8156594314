import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const logPermissions = { organising: 'events.manage' } as const;

export const broadcastTopics = {
  eventReminders: { setting: 'hasEvents', order: 70, mailedTo: 'joined' },
} as const;

export const pushedInFull = { eventReminder: true, repliedForYou: true } as const;
