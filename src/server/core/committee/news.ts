import { fieldList } from '../../../shared/platform/translator.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { can, firstReleaseRole, isOnCommittee, rolesOf } from '../accounts/roles.ts';
import type { Account } from '../accounts/tables.ts';

/** How each outcome of a change of roles is told. `role` picks the sentence for the rest of the committee. */
const grants = {
  all: { role: 'admin', log: 'admin.added', mail: 'adminAdded', path: '/admin/overview' },
  payments: { role: 'treasurer', log: 'admin.limited', mail: 'adminLimited', path: '/admin/manage/payments' },
  some: { role: 'some', log: 'admin.rolesGiven', mail: 'rolesGiven', path: '/admin' },
  none: { role: 'member', log: 'admin.removed', mail: 'adminRemoved', path: '/' },
} as const;

export function grantOf(account: Account): (typeof grants)[keyof typeof grants] {
  if (!isOnCommittee(account)) return grants.none;
  if (can(account, 'roles.manage')) return grants.all;
  return firstReleaseRole(account).paymentsOnly ? grants.payments : grants.some;
}

/** `account` is as it stands after the change. */
export async function announceRoles(tx: Transaction, admin: Actor, account: Account): Promise<void> {
  const { role, log, mail, path } = grantOf(account);
  const roles = { fields: fieldList('role', rolesOf(account)) };
  const values = { ...roles, name: account.name, admin: admin.name, role };
  await tx.log(admin, log, account, roles);
  await tx.notify({ to: account, actorId: admin.id, code: mail, values, path });
  const news = {
    aboutAccountId: account.id,
    actorId: admin.id,
    code: 'roleChangedForAdmins',
    values,
    path: '/admin/manage/admin',
  } as const;
  await (isOnCommittee(account) ? tx.notifyRestOfCommittee(news) : tx.warnEveryRole(news));
  tx.markStale('accounts', account.id);
}
