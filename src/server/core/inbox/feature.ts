import type { Feature } from '../../platform/feature.ts';
import { inboxRoutes } from './routes.ts';

export const inbox: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  routes: inboxRoutes,
};
