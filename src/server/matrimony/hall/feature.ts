import type { Feature } from '../../platform/feature.ts';

import { hallRoutes } from './routes.ts';

export const hall: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
  routes: hallRoutes,
};
