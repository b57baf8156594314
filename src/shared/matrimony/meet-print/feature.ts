import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const topics = { meetPdfs: 'profiles.manage' } as const;
export const logPermissions = { meetPrint: 'profiles.manage' } as const;
