import type { Feature } from '../../platform/feature.ts';
import { copyBlocks } from './blocks.ts';
import { demo } from './demo.ts';
import { addReportNotes } from './migrations.ts';
import { waiting } from './overview.ts';
import { personalData } from './personal-data.ts';
import { isReported, keepLinkOnReports, relinkReports } from './recusal.ts';
import { safetyRoutes } from './routes.ts';
import { reportRules } from './still-true.ts';

export const safety: Feature = {
  tables: ['blocks', 'reports'],
  personalData,
  mergeAccount: null,
  migrations: { '002-safety': addReportNotes },
  routes: safetyRoutes,
  stillTrue: reportRules,
  onAccountErasing: (tx, _actor, account) => keepLinkOnReports(tx, account),
  async onProfileHandedOver(tx, _profile, handover) {
    await relinkReports(tx, handover);
    await copyBlocks(tx, handover);
  },
  // A report hides its log entries and mails from the admin whom it concerns, so it goes no sooner than they do.
  purge: (tx, cutOff) =>
    tx.db.deleteFrom('reports').where('status', '=', 'closed').where('closedAt', '<', cutOff).execute(),
  waiting,
  hiddenLogCodes: async (db, readerId) =>
    (await isReported(db, readerId)) ? ['report.made', 'report.closed'] : [],
  hiddenMailCodes: async (db, readerId) =>
    (await isReported(db, readerId)) ? ['reportWaiting', 'reportReceived', 'reportClosed'] : [],
  demo,
};
