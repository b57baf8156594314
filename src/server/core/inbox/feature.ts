import type { Feature } from '../../platform/feature.ts';
import { personalData } from './personal-data.ts';
import { inboxRoutes } from './routes.ts';

export const inbox: Feature = {
  tables: [],
  personalData,
  mergeAccount: null,
  routes: inboxRoutes,
  purge: (tx, cutOff) => tx.db.deleteFrom('notices').where('createdAt', '<', cutOff).execute(),
};
