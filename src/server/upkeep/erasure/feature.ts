import type { Feature } from '../../platform/feature.ts';
import { purgeJob, sweepJob } from './jobs.ts';
import { erasureRoutes } from './routes.ts';

export const erasure: Feature = {
  tables: [],
  routes: erasureRoutes,
  jobs: [purgeJob, sweepJob],
};
