import { z } from 'zod';
import { passwordAgain } from '../../core/accounts/contract.ts';
import { decision } from '../../platform/admin-tables.ts';
import type { Contract } from '../../platform/route.ts';

export const erasureContract = {
  'POST /api/account/deletion': {
    access: 'account',
    summary: "Erase the caller's account and profiles, after checking the password",
    body: passwordAgain,
  },
  'POST /api/account/data': {
    access: 'account',
    summary: 'Everything held about the caller, with photos, as one file',
    produces: 'application/json',
  },
  'DELETE /api/profiles/{id}': {
    access: 'member',
    beforeAgreement: true,
    summary: "Erase one of the caller's profiles",
  },
  'DELETE /api/admin/accounts/{id}': {
    access: 'admin',
    permission: 'members.manage',
    summary: "Remove someone else's account, or refuse a registration",
    response: decision,
  },
  'DELETE /api/admin/profiles/{id}': {
    access: 'admin',
    permission: 'profiles.manage',
    summary: 'Erase a profile in any state, or only an approved one',
    query: z.object({ only: z.literal('approved').optional() }),
    response: decision,
  },
  'POST /api/admin/profiles/{id}/restart': {
    access: 'admin',
    permission: 'profiles.manage',
    summary: 'Let the owner of a deleted profile start again',
    body: z.object({
      newFee: z
        .boolean()
        .default(false)
        .describe('Whether a fee that was paid is asked for again. One that was not paid is due either way.'),
    }),
    response: decision,
  },
} satisfies Contract;
