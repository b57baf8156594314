import type { MailCode } from '../../../shared/platform/catalogues.ts';
import { fromNow } from '../../../shared/platform/dates.ts';
import { interestRules } from '../../matrimony/interests/still-true.ts';
import { profileRules } from '../../matrimony/profiles/still-true.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { accountRules } from '../accounts/still-true.ts';
import { committeeRules } from '../committee/still-true.ts';
import { paymentRules } from '../payments/still-true.ts';
import type { Rule } from './rules.ts';

// No command takes a message back. Each is checked against the present state before it is shown or sent.

const rules: Record<MailCode, Rule> = {
  ...accountRules,
  ...committeeRules,
  ...interestRules,
  ...paymentRules,
  ...profileRules,
};

const PROMPT_WITHIN = 60_000;

export function isNoticeStillTrue(db: Db, notice: Row<'notices'>): Promise<boolean> {
  const values = JSON.parse(notice.values);
  return rules[notice.code](db, {
    ...notice,
    values,
    table: 'notices',
    path: null,
    isPrompt: false,
  });
}

export async function isMailStillTrue(db: Db, mail: Row<'mails'>): Promise<boolean> {
  const { accountId } = mail;
  // The last word to an erased account has no state left to check.
  if (accountId === null) return true;
  const isPrompt = mail.lastError === null && mail.createdAt > fromNow(-PROMPT_WITHIN);
  const values = JSON.parse(mail.values);
  return rules[mail.code](db, { ...mail, accountId, values, table: 'mails', isPrompt });
}
