import type { Feature } from '../../platform/feature.ts';
import { payingRoutes } from './routes.ts';

export const paying: Feature = {
  tables: [],
  routes: payingRoutes,
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
