import type { Feature } from '../../platform/feature.ts';
import { copyBlocks } from './blocks.ts';
import { addReportNotes } from './migrations.ts';
import { keepLinkOnReports, relinkReports } from './recusal.ts';
import { safetyRoutes } from './routes.ts';
import { reportRules } from './still-true.ts';

export const safety: Feature = {
  tables: ['blocks', 'reports'],
  personalData: null,
  mergeAccount: null,
  migrations: { '002-safety': addReportNotes },
  routes: safetyRoutes,
  stillTrue: reportRules,
  onAccountErasing: (tx, _actor, account) => keepLinkOnReports(tx, account),
  async onProfileHandedOver(tx, _profile, handover) {
    await relinkReports(tx, handover);
    await copyBlocks(tx, handover);
  },
};
