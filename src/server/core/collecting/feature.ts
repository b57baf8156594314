import type { Feature } from '../../platform/feature.ts';
import { collectingRoutes } from './routes.ts';

export const collecting: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
  routes: collectingRoutes,
};
