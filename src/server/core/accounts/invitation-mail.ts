import type { Mail } from '../../platform/mail/mail.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { createLink, revokeLinks } from './one-time-links.ts';
import { closeResetRequest } from './reset-requests.ts';
import type { Account } from './tables.ts';

/** Holds a new link. One that travels only by mail proves the address of whoever opens it. */
export async function invitationMail(
  tx: Transaction,
  account: Account,
  { onlyByMail = false } = {},
): Promise<Mail> {
  return {
    to: { ...account, email: account.rollEmail },
    code: 'invitation',
    values: { username: account.username },
    path: await createLink(tx, 'invitation', account.id, { mailedTo: onlyByMail ? account.rollEmail : null }),
  };
}

export async function endInvitations(tx: Transaction, accountId: string): Promise<void> {
  await revokeLinks(tx, ['invitation'], accountId);
  await closeResetRequest(tx, accountId);
}
