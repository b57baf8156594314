import { z } from 'zod';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { profileNumber } from '../profiles/inputs.ts';
import { availabilities } from '../profiles/stages.ts';

const availabilityChange = z.object({
  availability: z.enum(availabilities, 'choiceRequired'),
  partnerNumber: profileNumber('profileNumberInvalid')
    .optional()
    .describe('If the couple met here, so that they count once'),
});
export type AvailabilityChange = z.infer<typeof availabilityChange>;

const link = z.object({ token: field.token });

export const profileOptionsContract = {
  'POST /api/profiles': {
    access: 'member',
    summary: 'Begin another profile. One that is begun but not yet paid for is given again.',
    response: z.object({ id: z.string() }),
  },
  'PUT /api/profiles/{id}/availability': {
    access: 'member',
    summary: 'Pause, resume or close a profile, or confirm that it is still wanted',
    body: availabilityChange,
  },
  'POST /api/profiles/{id}/handover': {
    access: 'member',
    summary: 'As the owner or an admin, make a link with which the candidate takes the profile over',
    response: z.object({ link: z.string(), whatsAppUrl: z.string() }),
  },
  'DELETE /api/profiles/{id}/handover': { access: 'member', summary: 'Make that link stop working' },
  'POST /api/handovers/check': {
    access: 'member',
    summary: 'Which profile a link would bring',
    body: link,
    response: z.object({
      name: z.string(),
      manager: z.string(),
      isTaken: z.boolean().optional().describe('The caller has already used this link'),
    }),
  },
  'POST /api/handovers': {
    access: 'member',
    summary: "Take a profile into the caller's account",
    body: link,
    response: z.object({ id: z.string() }),
  },
} satisfies Contract;
