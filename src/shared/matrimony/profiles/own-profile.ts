import { z } from 'zod';
import { paymentStatuses } from '../../core/payments/statuses.ts';
import { genders } from '../../core/people/person.ts';
import { availabilities, stages } from './stages.ts';

export const ownProfile = z.object({
  id: z.string(),
  name: z.string().nullable(),
  gender: z.enum(genders).nullable(),
  stage: z.enum(stages),
  payment: z
    .enum(paymentStatuses)
    .nullable()
    .optional()
    .describe('The status of the payment that counts for it'),
  number: z.number().nullable(),
  availability: z.enum(availabilities),
  isWithdrawn: z.boolean().optional().describe('The candidate has died'),
  sharing: z
    .object({ role: z.enum(['owner', 'partner']), with: z.string() })
    .optional()
    .describe("If two people run it: the caller's part, and the other's name"),
  pausesAt: z
    .string()
    .nullable()
    .describe('When it will be paused, unless the owner confirms that it is still wanted'),
  reason: z
    .string()
    .nullable()
    .describe('Why the payment was rejected, or the profile returned or suspended'),
});
export type OwnProfile = z.infer<typeof ownProfile>;
