import type { Values } from '../../../shared/contract/problem.ts';
import type { MailCode } from '../../../shared/messages/en/mails.ts';
import { withFieldLabels, words } from '../../../shared/messages/server-words.ts';
import type { Account } from '../db/tables.ts';

export type Recipient = Pick<Account, 'id' | 'name' | 'email' | 'phone'>;

/** Stored as a code with values, and worded when it is sent or shown. */
export interface Message {
  code: MailCode;
  values?: Values;
  /** Where its button leads, under PUBLIC_URL. */
  path: string;
  // Erasing any of these erases the message.
  aboutAccountId?: string;
  actorId?: string;
  profileId?: string;
}

export interface Mail extends Message {
  to: Recipient;
}

export interface Wording {
  subject: string;
  text: string;
  action: string;
}

export function wordMessage(code: MailCode, values: Values, association: string): Wording {
  const all = { ...withFieldLabels(values), association };
  return {
    subject: words(`mails.${code}.subject`, all),
    text: words(`mails.${code}.text`, all),
    action: words(`mails.${code}.action`, all),
  };
}
