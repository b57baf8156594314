import type { Feature } from '../../platform/feature.ts';
import { personalData } from './personal-data.ts';
import { termsRoutes } from './routes.ts';

export const terms: Feature = {
  tables: ['terms', 'agreements'],
  personalData,
  mergeAccount: null,
  routes: termsRoutes,
};
