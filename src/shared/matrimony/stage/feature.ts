import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

/** `stage` reaches every phone in the hall, so it is kept for a change of who is on stage, next or just before. */
export const topics = { stage: 'everyone', stageQueue: 'profiles.manage' } as const;
export const logPermissions = { stageBegan: 'profiles.manage' } as const;
