import { z } from 'zod';
import * as field from '../../platform/fields.ts';
import { limits } from '../../platform/limits.ts';

// The shapes that every way of paying shares.

/** Of any purpose. A donation can be far larger than a fee. */
export const anyAmount = field.paise(1, 'sumInvalid', limits.largestPaise);

export const owed = z.object({
  purpose: z.string(),
  subject: z.string().describe('Names it to its purpose, in a choice'),
  title: z.string().describe("In the caller's language"),
  detail: z.string().nullable().describe('Such as whose it is'),
  amountPaise: z.number().nullable().describe('Null where the payer chooses'),
  isDue: z.boolean().describe('False for what may be paid but is not owed, such as a donation'),
  isClaimed: z.boolean().describe('A claim for it waits for the committee'),
  group: z.string().nullable().describe('Of those in one group, only one can be chosen'),
  path: z
    .string()
    .nullable()
    .describe('For a member, the screen on which it is paid, if it needs questions of its own'),
});
export type Owed = z.infer<typeof owed>;

const choice = z.object({
  purpose: field.shortText(),
  subject: field.shortText(),
  amountPaise: anyAmount,
  details: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('What its purpose asks besides, such as a dedication'),
});
export type Choice = z.infer<typeof choice>;

export const choices = z
  .array(choice, 'nothingChosen')
  .min(1, 'nothingChosen')
  .max(limits.choices, 'tooManyChosen');

export const booked = z.object({
  receipts: z.array(
    z.object({ id: z.string(), receiptNumber: z.string(), towards: z.string(), amountPaise: z.number() }),
  ),
  whatsAppUrl: z.string().describe('A message to the payer, with a link to each receipt'),
});
export type Booked = z.infer<typeof booked>;
