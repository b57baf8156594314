import type { Feature } from '../../platform/feature.ts';
import { yearEndRoutes } from './routes.ts';

export const yearEnd: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
  routes: yearEndRoutes,
};
