import type { Feature } from '../../platform/feature.ts';
import { demo } from './demo.ts';
import { waiting } from './overview.ts';
import { membershipRoutes } from './routes.ts';

export const membership: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  routes: membershipRoutes,
  waiting,
  demo,
};
