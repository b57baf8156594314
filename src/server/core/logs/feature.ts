import type { Feature } from '../../platform/feature.ts';
import { changeMessages } from './migrations.ts';
import { logsRoutes } from './routes.ts';

export const logs: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  migrations: { '002-logs': changeMessages },
  routes: logsRoutes,
};
