import { countOf } from '../../platform/db/paging.ts';
import type { Feature } from '../../platform/feature.ts';
import { committeeRoutes } from './routes.ts';

export const committee: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  routes: committeeRoutes,
  waiting: {
    permission: 'roles.manage',
    count: async ({ db }) => ({
      admins: await countOf(db.selectFrom('accounts').where('role', 'in', ['admin', 'treasurer'])),
    }),
  },
};
