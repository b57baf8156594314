import type { Account } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';

export async function personalData({ db }: Services, { id }: Account): Promise<object> {
  return {
    agreements: await db
      .selectFrom('agreements')
      .select(['version', 'agreedAt'])
      .where('accountId', '=', id)
      .execute(),
  };
}
