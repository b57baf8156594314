import type { Db, Row } from '../../platform/db/tables.ts';
import { type Recipient, wordMessage } from '../../platform/mail/mail.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings, readTranslator } from '../association/queries.ts';
import { isNoticeStillTrue } from './still-true.ts';

type Presenter = (message: Row<'notices' | 'mails'>, isReadable: boolean) => object;

/** Words about someone else are left out unless the account can read them, since they may have been taken back. */
export async function messagePresenter(db: Db, account: Recipient): Promise<Presenter> {
  const [translator, { name }] = [await readTranslator(db, account), await readSettings(db)];
  return ({ code, createdAt, aboutAccountId, values }, isReadable) => {
    if (aboutAccountId !== null && !isReadable) return { code, createdAt, subject: null, text: null };
    const { subject, text } = wordMessage(translator, code, JSON.parse(values), name);
    return { code, createdAt, subject, text };
  };
}

export async function personalData(services: Services, account: Recipient): Promise<object> {
  const present = await messagePresenter(services.db, account);
  const notices = await services.db
    .selectFrom('notices')
    .selectAll()
    .where('accountId', '=', account.id)
    .orderBy('createdAt')
    .execute();
  return {
    messages: await Promise.all(
      notices.map(async (notice) => present(notice, await isNoticeStillTrue(services, notice))),
    ),
  };
}
