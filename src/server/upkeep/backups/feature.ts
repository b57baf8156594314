import type { Feature } from '../../platform/feature.ts';
import { backupJob } from './automatic.ts';
import { rotationJob } from './rotation.ts';
import { backupsRoutes } from './routes.ts';

export const backups: Feature = {
  tables: ['backups'],
  personalData: null,
  mergeAccount: null,
  routes: backupsRoutes,
  jobs: [backupJob, rotationJob],
};
