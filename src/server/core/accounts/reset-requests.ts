import type { ResetRequest } from '../../../shared/core/accounts/contract.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { isOnCommittee, protectCommittee } from './roles.ts';
import type { Account } from './tables.ts';

/** Asking twice keeps the first request, and tells the admins once. */
export async function openResetRequest(tx: Transaction, account: Account): Promise<void> {
  const opened = await tx.db
    .insertInto('resetRequests')
    .values({ accountId: account.id, createdAt: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('accountId')
    .executeTakeFirst();
  if (!opened) return;
  await tx.mailCommittee({
    aboutAccountId: account.id,
    code: 'resetRequested',
    values: { name: account.name },
    path: '/admin/overview',
  });
  tx.markStale('accounts');
}

/** For when a link is made, or its owner gets in without one. Says whether a request was waiting. */
export async function closeResetRequest(tx: Transaction, accountId: string): Promise<boolean> {
  const closed = await tx.db
    .deleteFrom('resetRequests')
    .where('accountId', '=', accountId)
    .returning('accountId')
    .executeTakeFirst();
  if (!closed) return false;
  tx.markStale('accounts');
  return true;
}

export async function dismissResetRequest(tx: Transaction, admin: Account, account: Account): Promise<void> {
  protectCommittee(admin, account);
  if (await closeResetRequest(tx, account.id)) await tx.log(admin, 'account.resetRequestDismissed', account);
}

export async function listResetRequests(db: Db): Promise<ResetRequest[]> {
  const requests = await db
    .selectFrom('resetRequests')
    .innerJoin('accounts', 'accounts.id', 'resetRequests.accountId')
    .select([
      'id',
      'name',
      'username',
      'phone',
      'roles',
      'unjoinedSince',
      'resetRequests.createdAt as askedAt',
    ])
    .orderBy('askedAt')
    .execute();
  return requests.map(({ roles, unjoinedSince, ...request }) => ({
    ...request,
    isAdmin: isOnCommittee({ roles }),
    hasJoined: unjoinedSince === null,
  }));
}
