import { countOf } from '../../platform/db/paging.ts';
import type { Feature } from '../../platform/feature.ts';
import { changeMessages } from './migrations.ts';
import { personalData } from './personal-data.ts';
import { isVisibleTo } from './queries.ts';
import { logsRoutes } from './routes.ts';

export const logs: Feature = {
  tables: [],
  personalData,
  mergeAccount: (tx, fromId, toId) =>
    tx.db.updateTable('logEntries').set({ accountId: toId }).where('accountId', '=', fromId).execute(),
  migrations: { '002-logs': changeMessages },
  routes: logsRoutes,
  purge: (tx, cutOff) => tx.db.deleteFrom('logEntries').where('createdAt', '<', cutOff).execute(),
  waiting: {
    permission: 'logs.view',
    count: async (services, caller) => ({
      logEntries: await countOf(
        services.db
          .selectFrom('logEntries')
          .where(await isVisibleTo(services, caller))
          .where('clearedAt', 'is', null),
      ),
    }),
  },
};
