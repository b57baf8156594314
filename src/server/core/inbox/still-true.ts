import { fromNow } from '../../../shared/platform/dates.ts';
import { isCommitteeMail } from '../../../shared/platform/permissions.ts';
import type { Row } from '../../platform/db/tables.ts';
import { authOf } from '../../platform/http/caller.ts';
import { permissionToRead } from '../../platform/mail/mail.ts';
import type { Reader } from '../../platform/services.ts';
import type { StoredMessage } from './rules.ts';

// No command takes a message back. Each is checked against the present state before it is shown or sent.

/** A message to the committee is dropped once its reader has lost the permission for it. */
async function mayRead(reader: Reader, { code, values, accountId }: StoredMessage): Promise<boolean> {
  if (!isCommitteeMail(code)) return true;
  const holders = await authOf(reader).holdersOf(reader.db, permissionToRead(code, values));
  return holders.some(({ id }) => id === accountId);
}

export async function isStillTrue(reader: Reader, message: StoredMessage): Promise<boolean> {
  const { code } = message;
  const rule = reader.features.find(({ stillTrue }) => stillTrue?.[code])?.stillTrue?.[code];
  return (await mayRead(reader, message)) && (!rule || rule(reader.db, message, reader.features));
}

const PROMPT_WITHIN = 60_000;

export function isNoticeStillTrue(reader: Reader, notice: Row<'notices'>): Promise<boolean> {
  const values = JSON.parse(notice.values);
  return isStillTrue(reader, { ...notice, values, table: 'notices', path: null, isPrompt: false });
}

export async function isMailStillTrue(reader: Reader, mail: Row<'mails'>): Promise<boolean> {
  const { accountId } = mail;
  // The last word to an erased account has no state left to check.
  if (accountId === null) return true;
  const isPrompt = mail.lastError === null && mail.createdAt > fromNow(-PROMPT_WITHIN);
  const values = JSON.parse(mail.values);
  const message: StoredMessage = { ...mail, accountId, values, table: 'mails', isPrompt };
  for (const { isMailWanted } of reader.features)
    if (isMailWanted && !(await isMailWanted(reader.db, message))) return false;
  return isStillTrue(reader, message);
}
