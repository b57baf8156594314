import { updateRows } from '../../platform/db/rows.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readSettings } from '../association/queries.ts';
import { createLink } from './one-time-links.ts';
import { readAccount, readAccountOfLink } from './queries.ts';
import { isOnCommittee } from './roles.ts';
import type { Account } from './tables.ts';

export async function mustConfirmEmail({ db, config }: Services, account: Account): Promise<boolean> {
  if (!config.smtpUrl || isOnCommittee(account) || !account.email || account.emailConfirmedAt) return false;
  return (await readSettings(db)).requireConfirmedEmail;
}

export async function queueConfirmation(
  tx: Transaction,
  account: Account,
  code: 'welcome' | 'confirmEmail' = 'confirmEmail',
): Promise<void> {
  if (account.email)
    await tx.queueMail({ to: account, code, path: await createLink(tx, 'confirmEmail', account.id) });
}

export async function mailConfirmationLink(
  { config, throttle, write }: Services,
  account: Account,
): Promise<void> {
  if (!config.smtpUrl) throw new Problem(409, 'mailNotSet');
  if (!account.email) throw new Problem(409, 'noEmail');
  await throttle.spend('linkMailByAccount', `confirm ${account.id}`);
  await write(async (tx) => queueConfirmation(tx, await readAccount(tx.db, account.id)));
}

export async function markEmailConfirmed(tx: Transaction, account: Account): Promise<void> {
  if (account.emailConfirmedAt) return;
  await updateRows(tx.db, 'accounts', { id: account.id }, { emailConfirmedAt: tx.now });
  await tx.log(account, 'account.emailConfirmed', account);
  tx.markStale('accounts', account.id);
}

/** The link goes on working until it expires or the address changes, so that a second press is no failure. */
export async function confirmEmail(tx: Transaction, token: string): Promise<void> {
  await markEmailConfirmed(tx, await readAccountOfLink(tx.db, 'confirmEmail', token));
}
