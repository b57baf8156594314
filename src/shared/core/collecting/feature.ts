import { z } from 'zod';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const permissions = { 'payments.collect': ['collector', 'treasurer'] } as const;
export const volunteerRoles = { collector: true } as const;
export const topics = { holdings: 'payments.collect' } as const;
export const logPermissions = { holding: 'payments.manage' } as const;
export const overviewFields = { heldPaise: z.number() };
