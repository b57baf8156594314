import type { Services } from '../../platform/services.ts';
import type { Account } from '../accounts/tables.ts';
import { messagePresenter } from '../inbox/personal-data.ts';

export async function personalData({ db }: Services, account: Account): Promise<object> {
  const present = await messagePresenter(db, account);
  const mails = await db
    .selectFrom('mails')
    .selectAll()
    .where('accountId', '=', account.id)
    .orderBy('createdAt')
    .execute();
  return {
    mails: mails.map((mail) => ({
      recipient: mail.recipient,
      recipientName: mail.recipientName,
      status: mail.status,
      ...present(mail, mail.status === 'sent'),
    })),
  };
}
