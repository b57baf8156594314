import type { Account } from '../../core/accounts/tables.ts';
import type { Services } from '../../platform/services.ts';

export async function personalData({ db }: Services, { id }: Account): Promise<object> {
  return {
    blocks: await db
      .selectFrom('blocks')
      .select(['profileNumber', 'createdAt'])
      .where('accountId', '=', id)
      .execute(),
    reportsMade: await db
      .selectFrom('reports')
      .select([
        'reporterName',
        'profileNumber',
        'reason',
        'text',
        'status',
        'outcome',
        'createdAt',
        'closedAt',
      ])
      .where('reporterId', '=', id)
      .execute(),
  };
}
