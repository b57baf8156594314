import type { SelectQueryBuilder } from 'kysely';
import { type Permission, permissionsOf, type Role, roles } from '../../../shared/platform/permissions.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Account } from './tables.ts';

type Holder = Pick<Account, 'roles'>;

/** Leaves out a stored role that no feature declares. */
export function rolesOf(account: Holder): Role[] {
  const stored = account.roles.split(' ');
  return roles.filter((role) => stored.includes(role));
}

/** Even an unknown role counts here, so that its account stays protected and can be taken off the committee. */
export function isOnCommittee(account: Holder): boolean {
  return account.roles !== '';
}

export function can(account: Holder, permission: Permission): boolean {
  return permissionsOf(rolesOf(account)).includes(permission);
}

export function committeeOf(db: Db): SelectQueryBuilder<Tables, 'accounts', object> {
  // Unlike `!=`, this uses the index.
  return db.selectFrom('accounts').where('accounts.roles', '>', '');
}

export async function holdersOf(db: Db, permission: Permission): Promise<Account[]> {
  const committee = await committeeOf(db).selectAll().orderBy('name').orderBy('id').execute();
  return committee.filter((account) => can(account, permission));
}

/** Whoever manages members must not act against someone on the committee, unless they could take the roles away. */
export function protectCommittee(actor: Holder, account: Holder): void {
  if (isOnCommittee(account) && !can(actor, 'roles.manage')) throw new Problem(403, 'committeeAccount');
}

interface FirstReleaseRole {
  role: 'admin' | 'treasurer' | 'member';
  isAdmin: boolean;
  isTreasurer: boolean;
  paymentsOnly: boolean;
}

/** The API's older fields know one role for each account. This is the only place that looks at a role's name. */
export function firstReleaseRole(account: Holder): FirstReleaseRole {
  const held = rolesOf(account);
  const role = (['admin', 'treasurer'] as const).find((name) => held.includes(name)) ?? 'member';
  const [isAdmin, isTreasurer] = [role === 'admin', role === 'treasurer'];
  return { role, isAdmin, isTreasurer, paymentsOnly: isTreasurer && held.length === 1 };
}
