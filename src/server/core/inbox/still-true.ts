import type { MailCode } from '../../../shared/platform/catalogues.ts';
import { fromNow } from '../../../shared/platform/dates.ts';
import type { Row } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import type { Rule } from './rules.ts';
import { always } from './rules.ts';

// No command takes a message back. Each is checked against the present state before it is shown or sent.

/** The database to read, and the features that give the rules. Both `services` and `tx` are one. */
type Reader = Pick<Services, 'db' | 'features'>;

function ruleFor({ features }: Reader, code: MailCode): Rule {
  return features.find(({ stillTrue }) => stillTrue?.[code])?.stillTrue?.[code] ?? always;
}

const PROMPT_WITHIN = 60_000;

export function isNoticeStillTrue(reader: Reader, notice: Row<'notices'>): Promise<boolean> {
  const values = JSON.parse(notice.values);
  return ruleFor(reader, notice.code)(reader.db, {
    ...notice,
    values,
    table: 'notices',
    path: null,
    isPrompt: false,
  });
}

export async function isMailStillTrue(reader: Reader, mail: Row<'mails'>): Promise<boolean> {
  const { accountId } = mail;
  // The last word to an erased account has no state left to check.
  if (accountId === null) return true;
  const isPrompt = mail.lastError === null && mail.createdAt > fromNow(-PROMPT_WITHIN);
  const values = JSON.parse(mail.values);
  return ruleFor(reader, mail.code)(reader.db, { ...mail, accountId, values, table: 'mails', isPrompt });
}
