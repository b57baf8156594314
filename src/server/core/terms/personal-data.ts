import type { Recipient } from '../../platform/mail/mail.ts';
import type { Services } from '../../platform/services.ts';

export async function personalData({ db }: Services, { id }: Recipient): Promise<object> {
  return {
    agreements: await db
      .selectFrom('agreements')
      .select(['version', 'agreedAt'])
      .where('accountId', '=', id)
      .execute(),
  };
}
