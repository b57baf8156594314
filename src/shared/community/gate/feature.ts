import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const topics = { gate: 'events.organise' } as const;

export const logPermissions = {
  eventLinkMade: 'events.manage',
  eventLinkWithdrawn: 'events.manage',
} as const;
