import type { Mail } from '../../platform/mail/mail.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { revokeLinks } from './one-time-links.ts';
import { closeResetRequest } from './reset-requests.ts';
import type { Account } from './tables.ts';

export function invitationMail(account: Account, path: string): Mail {
  return {
    to: { ...account, email: account.rollEmail },
    code: 'invitation',
    values: { username: account.username },
    path,
  };
}

export async function endInvitations(tx: Transaction, accountId: string): Promise<void> {
  await revokeLinks(tx, ['invitation'], accountId);
  await closeResetRequest(tx, accountId);
}
