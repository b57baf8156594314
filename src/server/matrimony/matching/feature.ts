import type { Feature } from '../../platform/feature.ts';
import { refillKeys } from './migrations.ts';
import { matchingRoutes } from './routes.ts';

export const matching: Feature = {
  tables: [],
  migrations: { '002-matching': refillKeys },
  routes: matchingRoutes,
};
