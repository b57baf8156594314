import type { Feature } from '../../platform/feature.ts';
import { changeRoll } from './migrations.ts';
import { rollRoutes } from './routes.ts';

export const roll: Feature = {
  tables: ['imports', 'importChanges'],
  personalData: null,
  mergeAccount: null,
  migrations: { '002-roll': changeRoll },
  routes: rollRoutes,
};
