import type { Feature } from '../../platform/feature.ts';
import { homeScreenRoutes } from './home-screen.ts';
import { associationRoutes } from './routes.ts';

export const association: Feature = {
  tables: ['association'],
  personalData: null,
  mergeAccount: null,
  routes(route, services) {
    associationRoutes(route, services);
    homeScreenRoutes(route, services);
  },
};
