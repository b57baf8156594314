import type { Feature } from '../../platform/feature.ts';
import { waiting } from './overview.ts';
import { personalData } from './personal-data.ts';
import { mailRoutes } from './routes.ts';

export const mail: Feature = {
  tables: [],
  personalData,
  mergeAccount: null,
  routes: mailRoutes,
  purge: (tx, cutOff) => tx.db.deleteFrom('mails').where('createdAt', '<', cutOff).execute(),
  waiting,
};
