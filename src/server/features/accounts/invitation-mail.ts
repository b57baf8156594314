import type { Account } from '../../platform/db/tables.ts';
import type { Mail } from '../../platform/mail/mail.ts';

export function invitationMail(account: Account, path: string): Mail {
  return {
    to: { ...account, email: account.rollEmail },
    code: 'invitation',
    values: { username: account.username },
    path,
  };
}
