import { z } from 'zod';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

/** A feature that members can pay for says so while it is switched on, and is otherwise silent. */
export const sessionAccountFields = { mayPay: z.boolean().optional() };
