import type { MailCode } from '../../../shared/platform/catalogues.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import type { Priority } from '../../../shared/platform/mail-priorities.ts';
import {
  type CommitteeMailCode,
  committeeMails,
  type Permission,
} from '../../../shared/platform/permissions.ts';
import type { Values } from '../../../shared/platform/problem.ts';
import { type Translator, withFieldLabels } from '../../../shared/platform/translator.ts';
import type { Mentions } from '../db/tables.ts';

export interface Recipient {
  id: string;
  name: string;
  email: string | null;
  phone: string;
  language: Language | null;
}

/** Stored as a code with values, and worded when it is sent or shown. */
export interface Message extends Partial<Mentions> {
  code: MailCode;
  values?: Values;
  /** Where its button leads, under PUBLIC_URL. */
  path: string;
}

export interface Mail extends Message {
  to: Recipient;
  /** In place of the one that is declared for its code. */
  priority?: Priority;
}

/** Asked when a message to the committee is queued, and again when it is sent or shown. */
export function permissionToRead(code: CommitteeMailCode, values: Values = {}): Permission {
  return values.isForEveryRole ? 'committee.oversee' : committeeMails[code];
}

export interface Wording {
  subject: string;
  text: string;
  action: string;
}

export function wordMessage(
  translator: Translator,
  code: MailCode,
  values: Values,
  association: string,
): Wording {
  const all = { ...withFieldLabels(translator, values), association };
  return {
    subject: translator.say(`mails.${code}.subject`, all),
    text: translator.say(`mails.${code}.text`, all),
    action: translator.say(`mails.${code}.action`, all),
  };
}
