import type { Feature } from '../../platform/feature.ts';
import { changeMessages } from './migrations.ts';
import { logsRoutes } from './routes.ts';

export const logs: Feature = {
  tables: [],
  migrations: { '002-logs': changeMessages },
  routes: logsRoutes,
};
