import { z } from 'zod';
import { setting } from '../../platform/setting.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const permissions = {
  'events.manage': ['secretary'],
  /** Opens nothing by itself: each route then asks `readManagedEvent` whether this event is theirs. */
  'events.organise': 'everyOfficer',
} as const;

export const topics = { events: 'everyone', eventReplies: 'events.organise', ownReply: 'owner' } as const;

export const logPermissions = { event: 'events.manage' } as const;

export const broadcastTopics = {
  newEvents: { setting: 'hasEvents', order: 60, mailedTo: 'joined' },
} as const;

/** The messages about a reply are left out, since a lock screen would then show who attends another feature's event. */
export const pushedInFull = { eventPublished: true } as const;

export const sessionAccountFields = { hasEvents: z.boolean() };

export const settings = {
  hasEvents: setting(z.boolean(), { default: false, isPublic: true, atSetup: 'optional' }),
};
