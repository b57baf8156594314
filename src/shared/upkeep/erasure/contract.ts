import { passwordAgain } from '../../core/accounts/contract.ts';
import { decision } from '../../platform/admin-tables.ts';
import type { Contract } from '../../platform/route.ts';

export const erasureContract = {
  'POST /api/account/deletion': {
    access: 'account',
    queue: 'passwords',
    summary: "Erase the caller's account and profiles, after checking the password",
    body: passwordAgain,
  },
  'POST /api/account/data': {
    access: 'account',
    queue: 'personalData',
    summary: 'Everything held about the caller, with photos, as one file',
    produces: 'application/json',
  },
  'DELETE /api/admin/accounts/{id}': {
    access: 'admin',
    permission: 'members.manage',
    summary: "Remove someone else's account, or refuse a registration",
    response: decision,
  },
} satisfies Contract;
