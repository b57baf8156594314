import { z } from 'zod';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { newAccountFields, passwordsMatch } from '../accounts/contract.ts';
import { setupSettings } from '../association/all-settings.ts';

const link = z.object({ token: field.token });

const setup = link.extend({
  association: setupSettings,
  qrImageId: field.id.optional(),
  admin: z.object(newAccountFields).check(passwordsMatch),
});

export const setupContract = {
  'POST /api/setup/check': {
    access: 'public',
    summary: 'Refuses a setup link that does not work',
    body: link.extend({ qrImageId: field.id.optional() }),
    response: z.object({
      isValid: z.boolean(),
      qrImage: z.string().nullable().describe('The uploaded image as a data URL, while it is kept'),
    }),
  },
  'POST /api/setup/qr': {
    access: 'public',
    summary: 'Upload a QR image for setup, with the token of the setup link',
    query: link,
    upload: 'image',
    queue: 'uploads',
    response: z.object({ id: z.string() }),
  },
  'POST /api/setup': {
    access: 'public',
    queue: 'passwords',
    summary: 'Create the association and its first admin, who is then signed in',
    body: setup,
  },
} satisfies Contract;
