import type { LogCode, MailCode } from './catalogues.ts';
import { type Declared, declared } from './declared.ts';

export type Permission = keyof Declared<'permissions'>;

/** A volunteer, whose role is declared in `volunteerRoles`, has one task and is no officer. */
type RoleGroup = 'everyRole' | 'everyOfficer';

/** A role exists because a feature gives it a permission. The admin has them all. */
export type Role = 'admin' | Exclude<Declared<'permissions'>[Permission], RoleGroup>[number];

const holders: Record<Permission, readonly Role[] | RoleGroup> = declared('permissions');

export const permissions = Object.keys(holders) as Permission[];

export const roles: Role[] = [
  'admin',
  ...new Set(
    Object.values(holders)
      .flatMap((named) => (typeof named === 'string' ? [] : named))
      .sort(),
  ),
];

const officers = roles.filter((role) => !(role in declared('volunteerRoles')));

export function rolesWith(permission: Permission): Role[] {
  const named = holders[permission];
  if (named === 'everyOfficer') return officers;
  return named === 'everyRole' ? roles : ['admin', ...named];
}

/** A role that no feature declares gives nothing. */
export function permissionsOf(held: readonly string[]): Permission[] {
  if (held.length === 0) return [];
  return permissions.filter((permission) => rolesWith(permission).some((role) => held.includes(role)));
}

/** What a server-sent event can name as stale. */
export type Topic = keyof Declared<'topics'>;

/** Who hears of each topic. `owner` is only the account that the change concerns. */
export const topics: Record<Topic, Permission | 'everyone' | 'owner'> = declared('topics');

const logPermissions: Partial<Record<string, Permission>> = declared('logPermissions');

/** Declared for one code, such as `roll.exported`, or a group, such as `roll`. Any other is for admins only. */
export function logPermissionOf(code: LogCode): Permission {
  return logPermissions[code] ?? logPermissions[code.split('.')[0] ?? ''] ?? 'logs.manage';
}

export type CommitteeMailCode = keyof Declared<'committeeMails'>;

/** The mails that go to the committee, and the permission whose holders get each. */
export const committeeMails: Record<CommitteeMailCode, Permission> = declared('committeeMails');

export function isCommitteeMail(code: MailCode): code is CommitteeMailCode {
  return Object.hasOwn(committeeMails, code);
}
