import type { Feature } from '../../platform/feature.ts';
import { backupJob, lastBackup } from './automatic.ts';
import { rotationJob } from './rotation.ts';
import { backupsRoutes } from './routes.ts';

export const backups: Feature = {
  tables: ['backups'],
  personalData: null,
  mergeAccount: null,
  routes: backupsRoutes,
  jobs: [backupJob, rotationJob],
  notBackedUp: ['backups'],
  waiting: {
    permission: 'backups.download',
    count: async ({ db }) => ({ lastBackup: (await lastBackup(db)) ?? null }),
  },
};
