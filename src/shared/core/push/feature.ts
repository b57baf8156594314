import { z } from 'zod';
import { setting } from '../../platform/setting.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const topics = { pushes: 'mail.manage' } as const;

export const settings = { hasPush: setting(z.boolean(), { default: false, isPublic: true }) };
