import type { Feature } from '../../platform/feature.ts';
import { committeeRoutes } from './routes.ts';

export const committee: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  routes: committeeRoutes,
};
