import { z } from 'zod';
import { decision } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { managesMembers, passwordAgain } from './contract.ts';

const signIn = z.object({
  id: z.string(),
  ip: z.string(),
  userAgent: z.string(),
  createdAt: z.string(),
  isCurrent: z.boolean(),
});
export type SignIn = z.infer<typeof signIn>;

const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

const own = { access: 'member', beforeAgreement: true } as const;

export const securityContract = {
  'GET /api/account/security': {
    ...own,
    summary: "The caller's sign-ins, and whether two-step log-in is on",
    response: z.object({ twoStep: z.boolean(), recoveryCodesLeft: z.number(), signIns: z.array(signIn) }),
  },
  'DELETE /api/account/other-sign-ins': { ...own, summary: 'Log out everywhere else' },
  'POST /api/account/two-step': {
    ...own,
    queue: 'passwords',
    summary: 'Begin two-step log-in, and get the secret for an authenticator app',
    body: passwordAgain,
    response: z.object({ secret: z.string(), uri: z.string(), qrImage: z.string() }),
  },
  'PUT /api/account/two-step': {
    ...own,
    summary: 'Turn two-step log-in on with a code from the app, which ends every other sign-in',
    body: z.object({ code: field.shortText('codeRequired') }),
    response: recoveryCodes,
  },
  'POST /api/account/two-step/recovery-codes': {
    ...own,
    queue: 'passwords',
    summary: 'Make new recovery codes, which end the old ones',
    body: passwordAgain,
    response: recoveryCodes,
  },
  'POST /api/account/two-step/removal': {
    ...own,
    queue: 'passwords',
    summary: 'Turn two-step log-in off',
    body: passwordAgain,
  },
  'DELETE /api/admin/accounts/{id}/two-step': {
    ...managesMembers,
    summary: 'Turn two-step log-in off for someone who is not an admin',
    response: decision,
  },
} satisfies Contract;
