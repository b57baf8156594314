import type { Feature } from '../../platform/feature.ts';
import { mailRoutes } from './routes.ts';

export const mail: Feature = {
  tables: [],
  routes: mailRoutes,
};
