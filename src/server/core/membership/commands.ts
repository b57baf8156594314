import { approvalPath } from '../../../shared/core/accounts/approval-links.ts';
import { whyNotAddUser } from '../../../shared/core/membership/statuses.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { updateAccount } from '../accounts/commands.ts';
import { queueConfirmation } from '../accounts/confirm-email.ts';
import { createAccount, type NewAccount } from '../accounts/create-account.ts';
import type { Account } from '../accounts/tables.ts';
import { joinWithRollEntry } from '../roll/registrants.ts';
import { readUser } from './queries.ts';

export async function register(tx: Transaction, person: NewAccount): Promise<Account> {
  const account = await createAccount(tx, person);
  await tx.log(account, 'account.registered', account);
  await queueConfirmation(tx, account, 'welcome');
  await tx.mailCommittee({
    aboutAccountId: account.id,
    code: 'userWaiting',
    values: { name: account.name, phone: formatPhone(account.phone) },
    path: approvalPath('approve-user', account.id, account),
  });
  return account;
}

/** Approves those of the accounts that still wait, and says how many that was. */
export async function approveMembers(
  tx: Transaction,
  admin: Actor,
  accountIds: string[],
  rollEntryId?: string | null,
): Promise<number> {
  const incoming = await tx.db
    .selectFrom('accounts')
    .select('id')
    .where('id', 'in', accountIds)
    .where('status', '=', 'incoming')
    .execute();
  for (const { id } of incoming) {
    const account = await updateAccount(tx, id, { status: 'member', approvedAt: tx.now });
    if (rollEntryId !== null) await joinWithRollEntry(tx, admin, account, rollEntryId);
    await tx.log(admin, 'member.approved', account);
    await tx.notify({ to: account, code: 'memberApproved', path: '/' });
    tx.markStale('accounts', account.id);
  }
  return incoming.length;
}

export async function approveMember(
  tx: Transaction,
  admin: Actor,
  accountId: string,
  rollEntryId?: string | null,
): Promise<void> {
  if (await approveMembers(tx, admin, [accountId], rollEntryId)) return;
  const { status } = await readUser(tx, [], accountId);
  throw new Problem(409, whyNotAddUser(status) ?? 'cannotApproveUser');
}
