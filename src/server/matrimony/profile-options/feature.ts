import type { Feature } from '../../platform/feature.ts';
import { awayJob } from './away-job.ts';
import { profileOptionsRoutes } from './routes.ts';

export const profileOptions: Feature = {
  tables: ['closings'],
  personalData: null,
  mergeAccount: null,
  routes: profileOptionsRoutes,
  jobs: [awayJob],
};
