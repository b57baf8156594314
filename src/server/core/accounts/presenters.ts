import type { Session } from '../../../shared/core/accounts/contract.ts';
import { permissionsOf } from '../../../shared/platform/permissions.ts';
import { listOwnProfiles } from '../../matrimony/profiles/queries.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Caller } from '../../platform/http/caller.ts';

export async function presentSession(db: Db, caller: Caller): Promise<Session> {
  const profiles = await listOwnProfiles(db, caller.id);
  const stages = profiles.map(({ stage }) => stage);
  return {
    account: {
      id: caller.id,
      name: caller.name,
      username: caller.username,
      email: caller.email,
      emailConfirmed: caller.emailConfirmedAt !== null,
      phone: caller.phone,
      language: caller.language,
      status: caller.status,
      roles: caller.role === 'member' ? [] : [caller.role],
      permissions: permissionsOf([caller.role]),
      isAdmin: caller.role === 'admin',
      isTreasurer: caller.role === 'treasurer',
      isSubscribed: stages.includes('approved') && !stages.includes('suspended'),
      mustAgree: caller.mustAgree,
      mustSetUpTwoStep: caller.mustSetUpTwoStep,
    },
    profiles,
  };
}
