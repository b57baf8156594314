import type { Feature } from '../../platform/feature.ts';
import { bookletJob } from './jobs.ts';
import { bookletRoutes } from './routes.ts';

export const booklet: Feature = {
  tables: ['printConsents', 'booklets', 'bookletEntries'],
  routes: bookletRoutes,
  jobs: [bookletJob],
};
