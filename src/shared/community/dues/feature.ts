import { z } from 'zod';
import { setting } from '../../platform/setting.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const logPermissions = { dues: 'payments.manage' } as const;

export const sessionAccountFields = { hasDues: z.boolean() };

export const settings = {
  hasDues: setting(z.boolean(), { default: false, atSetup: 'optional' }),
  owesArrears: setting(z.boolean(), { default: false }),
};
