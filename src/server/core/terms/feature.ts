import type { Feature } from '../../platform/feature.ts';
import { termsRoutes } from './routes.ts';

export const terms: Feature = {
  tables: ['terms', 'agreements'],
  personalData: null,
  mergeAccount: null,
  routes: termsRoutes,
};
