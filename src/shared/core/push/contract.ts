import { z } from 'zod';
import type { Contract } from '../../platform/route.ts';

const own = { access: 'member', beforeAgreement: true } as const;
const key = z.string('pushKeysInvalid').regex(/^[\w-]{1,100}={0,2}$/, 'pushKeysInvalid');

export const pushContract = {
  'GET /api/push/subscription': {
    ...own,
    summary: 'Whether this sign-in gets pushes',
    response: z.object({ isOn: z.boolean() }),
  },
  'POST /api/push/key': {
    ...own,
    summary: 'The public key that a browser subscribes with. The first call makes the pair.',
    response: z.object({ publicKey: z.string() }),
  },
  'PUT /api/push/subscription': {
    ...own,
    summary: 'Send pushes to this browser until it logs out. The sign-in becomes a remembered one.',
    body: z.object({
      endpoint: z.string('pushServiceUnknown').max(2000, 'pushServiceUnknown'),
      keys: z.object({ p256dh: key, auth: key }, 'pushKeysInvalid'),
    }),
  },
  'DELETE /api/push/subscription': { ...own, summary: 'Stop pushes to this browser' },
} satisfies Contract;
