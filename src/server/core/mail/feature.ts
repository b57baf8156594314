import type { Feature } from '../../platform/feature.ts';
import { mailRoutes } from './routes.ts';

export const mail: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  routes: mailRoutes,
};
