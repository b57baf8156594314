import type { Feature } from '../../platform/feature.ts';
import { bookletJob } from './jobs.ts';
import { bookletRoutes } from './routes.ts';

export const booklet: Feature = {
  tables: ['printConsents', 'booklets', 'bookletEntries'],
  personalData: null,
  mergeAccount: null,
  routes: bookletRoutes,
  jobs: [bookletJob],
};
