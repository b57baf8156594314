import type { Feature } from '../../platform/feature.ts';
import { demo } from './demo.ts';
import { membersSheet } from './export.ts';
import { changeRoll } from './migrations.ts';
import { personalData } from './personal-data.ts';
import { rollRoutes } from './routes.ts';

export const roll: Feature = {
  tables: ['imports', 'importChanges'],
  personalData,
  mergeAccount: null,
  migrations: { '002-roll': changeRoll },
  routes: rollRoutes,
  exports: { members: membersSheet },
  demo,
};
