import type { Feature } from '../../platform/feature.ts';
import { changeRoll } from './migrations.ts';
import { rollRoutes } from './routes.ts';

export const roll: Feature = {
  tables: ['imports', 'importChanges'],
  migrations: { '002-roll': changeRoll },
  routes: rollRoutes,
};
