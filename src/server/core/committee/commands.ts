import { fold } from '../../../shared/platform/text.ts';
import { countOf } from '../../platform/db/paging.ts';
import type { Account } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Message } from '../../platform/mail/mail.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { revokeLinks } from '../accounts/one-time-links.ts';
import { findAccountBy, findUnjoined, readAccount } from '../accounts/queries.ts';

function roleChange(admin: Actor, account: Account, role: Account['role']): Message {
  return {
    aboutAccountId: account.id,
    actorId: admin.id,
    code: 'roleChangedForAdmins',
    values: { name: account.name, admin: admin.name, role },
    path: '/admin/manage/admin',
  };
}

export function appointFirstAdmin(tx: Transaction, account: Account): Promise<Account> {
  return tx.db
    .updateTable('accounts')
    .set({ status: 'member', approvedAt: tx.now, role: 'admin', adminSince: tx.now })
    .where('id', '=', account.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function addAdmin(
  tx: Transaction,
  admin: Actor,
  login: string,
  paymentsOnly: boolean,
): Promise<void> {
  const isEmail = login.includes('@');
  const account =
    (await findAccountBy(tx.db, isEmail ? 'email' : 'username', fold(login))) ??
    (await findUnjoined(tx.db, login));
  if (!account) throw new Problem(404, isEmail ? 'noUserWithEmail' : 'noUserWithUsername', { login });
  if (account.status !== 'member') throw new Problem(409, 'onlyMembersAdmin', { name: account.name });
  if (account.unjoinedSince) throw new Problem(409, 'needsInvitation', { name: account.name });
  if (account.role !== 'member') throw new Problem(409, 'alreadyAdmin', { name: account.name });

  await tx.db
    .updateTable('accounts')
    .set({ role: paymentsOnly ? 'treasurer' : 'admin', adminSince: tx.now, adminAddedBy: admin.id })
    .where('id', '=', account.id)
    .execute();
  // An admin may hold a reset link from before, and must not keep a way into another admin's account.
  await revokeLinks(tx, ['reset'], account.id);
  await notifyOfRole(tx, admin, account, paymentsOnly);
}

async function notifyOfRole(
  tx: Transaction,
  admin: Actor,
  account: Account,
  paymentsOnly: boolean,
): Promise<void> {
  await tx.log(admin, paymentsOnly ? 'admin.limited' : 'admin.added', account);
  const code = paymentsOnly ? 'adminLimited' : 'adminAdded';
  await tx.notify({
    to: account,
    actorId: admin.id,
    code,
    values: { admin: admin.name },
    path: paymentsOnly ? '/admin/manage/payments' : '/admin/overview',
  });
  await tx.notifyOtherAdmins(roleChange(admin, account, paymentsOnly ? 'treasurer' : 'admin'));
  tx.markStale('accounts', account.id);
}

export async function limitAdmin(
  tx: Transaction,
  admin: Actor,
  accountId: string,
  paymentsOnly: boolean,
): Promise<void> {
  const account = await readAccount(tx.db, accountId);
  const role = paymentsOnly ? 'treasurer' : 'admin';
  if (account.role === 'member') throw new Problem(409, 'noLongerAdmin', { name: account.name });
  if (account.role === role) return;
  await keepAnotherAdmin(tx, account);
  await tx.db.updateTable('accounts').set({ role }).where('id', '=', accountId).execute();
  await notifyOfRole(tx, admin, account, paymentsOnly);
}

/** Call this before an account loses its role or is erased. */
export async function keepAnotherAdmin(tx: Transaction, leaving: Account): Promise<void> {
  const others = tx.db.selectFrom('accounts').where('role', '=', 'admin').where('id', '!=', leaving.id);
  if ((await countOf(others)) === 0) throw new Problem(409, 'lastAdmin');
}

export async function removeAdmin(tx: Transaction, admin: Actor, accountId: string): Promise<void> {
  const account = await readAccount(tx.db, accountId);
  if (account.role === 'member') throw new Problem(409, 'noLongerAdmin', { name: account.name });
  await keepAnotherAdmin(tx, account);

  await tx.db
    .updateTable('accounts')
    .set({ role: 'member', adminSince: null, adminAddedBy: null })
    .where('id', '=', accountId)
    .execute();
  await tx.log(admin, 'admin.removed', account);
  await tx.notify({
    to: account,
    actorId: admin.id,
    code: 'adminRemoved',
    values: { admin: admin.name },
    path: '/',
  });
  await tx.notifyEveryAdmin(roleChange(admin, account, 'member'));
  tx.markStale('accounts', accountId);
}
