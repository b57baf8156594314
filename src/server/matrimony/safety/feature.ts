import type { Feature } from '../../platform/feature.ts';
import { addReportNotes } from './migrations.ts';
import { safetyRoutes } from './routes.ts';
import { reportRules } from './still-true.ts';

export const safety: Feature = {
  tables: ['blocks', 'reports'],
  personalData: null,
  mergeAccount: null,
  migrations: { '002-safety': addReportNotes },
  routes: safetyRoutes,
  stillTrue: reportRules,
};
