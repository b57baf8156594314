import type { Translator } from '../../../shared/platform/translator.ts';
import { readSettings, readTranslator } from '../../core/association/queries.ts';
import { isNoticeStillTrue } from '../../core/inbox/still-true.ts';
import type { Account, Db, Row } from '../../platform/db/tables.ts';
import { wordLogEntry } from '../../platform/log-entry.ts';
import { wordMessage } from '../../platform/mail/mail.ts';
import type { Services } from '../../platform/services.ts';

/** An entry about someone else is theirs, so it is given as its code alone. */
async function logOf(db: Db, translator: Translator, accountId: string): Promise<object> {
  const entries = db.selectFrom('logEntries').orderBy('id');
  const about = await entries.selectAll().where('accountId', '=', accountId).execute();
  return {
    log: about.map((entry) => ({ at: entry.createdAt, information: wordLogEntry(translator, entry) })),
    otherActs: await entries
      .select(['createdAt as at', 'code'])
      .where('actorId', '=', accountId)
      .where('accountId', 'is distinct from', accountId)
      .execute(),
  };
}

/** The notices, mails and log entries of an account, in its language. */
export async function messagesDataOf(services: Services, account: Account): Promise<object> {
  const { db } = services;
  const [translator, { name }] = [await readTranslator(db, account), await readSettings(db)];

  // Words about someone else that no longer show, or never went out, may have been taken back.
  function present(message: Row<'notices' | 'mails'>, isReadable: boolean): object {
    const { code, createdAt, aboutAccountId, values } = message;
    if (aboutAccountId !== null && !isReadable) return { code, createdAt, subject: null, text: null };
    const { subject, text } = wordMessage(translator, code, JSON.parse(values), name);
    return { code, createdAt, subject, text };
  }

  const notices = await db
    .selectFrom('notices')
    .selectAll()
    .where('accountId', '=', account.id)
    .orderBy('createdAt')
    .execute();
  const mails = await db
    .selectFrom('mails')
    .selectAll()
    .where('accountId', '=', account.id)
    .orderBy('createdAt')
    .execute();
  return {
    messages: await Promise.all(
      notices.map(async (notice) => present(notice, await isNoticeStillTrue(services, notice))),
    ),
    mails: mails.map((mail) => ({
      recipient: mail.recipient,
      recipientName: mail.recipientName,
      status: mail.status,
      ...present(mail, mail.status === 'sent'),
    })),
    ...(await logOf(db, translator, account.id)),
  };
}
