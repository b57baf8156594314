import { type Role, rolesWith } from '../../../shared/platform/permissions.ts';
import { fold } from '../../../shared/platform/text.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { updateAccount } from '../accounts/commands.ts';
import { revokeLinks } from '../accounts/one-time-links.ts';
import { findAccountBy, findUnjoined, readAccount } from '../accounts/queries.ts';
import { can, holdersOf, isOnCommittee, rolesOf } from '../accounts/roles.ts';
import type { Account } from '../accounts/tables.ts';
import { announceRoles } from './news.ts';

export function appointFirstAdmin(tx: Transaction, account: Account): Promise<Account> {
  return updateAccount(tx, account.id, {
    status: 'member',
    approvedAt: tx.now,
    roles: 'admin',
    adminSince: tx.now,
  });
}

/** Call this before an account stops being an admin or is erased. Writes take turns, so two cannot both pass. */
export async function keepAnotherAdmin(tx: Transaction, leaving: Account): Promise<void> {
  const admins = await holdersOf(tx.db, 'roles.manage');
  if (admins.every(({ id }) => id === leaving.id)) throw new Problem(409, 'lastAdmin');
}

async function setRoles(tx: Transaction, admin: Actor, account: Account, given: Role[]): Promise<void> {
  // A role that can give every role needs no other beside it.
  const highest = given.find((role) => rolesWith('roles.manage').includes(role));
  const roles = highest ?? rolesOf({ roles: given.join(' ') }).join(' ');
  if (roles === account.roles) return;
  if (!highest) await keepAnotherAdmin(tx, account);
  // The request may have waited behind the one that demoted its sender.
  const sender = await findAccountBy(tx.db, 'id', admin.id);
  if (!sender || !can(sender, 'roles.manage')) throw new Problem(403, 'notAdmin');

  const changed = await updateAccount(tx, account.id, {
    roles,
    ...(!isOnCommittee(account) && { adminSince: tx.now, adminAddedBy: admin.id }),
    ...(!isOnCommittee({ roles }) && { adminSince: null, adminAddedBy: null }),
  });
  await announceRoles(tx, admin, changed);
}

export async function addToCommittee(
  tx: Transaction,
  admin: Actor,
  login: string,
  roles: Role[],
): Promise<void> {
  const isEmail = login.includes('@');
  const account =
    (await findAccountBy(tx.db, isEmail ? 'email' : 'username', fold(login))) ??
    (await findUnjoined(tx.db, login));
  if (!account) throw new Problem(404, isEmail ? 'noUserWithEmail' : 'noUserWithUsername', { login });
  if (account.status !== 'member') throw new Problem(409, 'onlyMembersAdmin', { name: account.name });
  if (account.unjoinedSince) throw new Problem(409, 'needsInvitation', { name: account.name });
  if (isOnCommittee(account)) throw new Problem(409, 'alreadyAdmin', { name: account.name });

  // Someone on the committee may hold a reset link from before, and must not keep a way into this account.
  await revokeLinks(tx, ['reset'], account.id);
  await setRoles(tx, admin, account, roles);
}

/** With no roles, they are an ordinary member again. */
export async function changeRoles(
  tx: Transaction,
  admin: Actor,
  accountId: string,
  roles: Role[],
): Promise<void> {
  const account = await readAccount(tx.db, accountId);
  if (!isOnCommittee(account)) throw new Problem(409, 'noLongerAdmin', { name: account.name });
  await setRoles(tx, admin, account, roles);
}
