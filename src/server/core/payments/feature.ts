import type { Feature } from '../../platform/feature.ts';
import { paymentsSheet } from './export.ts';
import { changePayments } from './migrations.ts';
import { waiting } from './overview.ts';
import { personalData } from './personal-data.ts';
import { paymentsRoutes } from './routes.ts';
import { paymentRules } from './still-true.ts';

export const payments: Feature = {
  tables: ['payments'],
  personalData,
  mergeAccount: (tx, fromId, toId) =>
    tx.db.updateTable('payments').set({ accountId: toId }).where('accountId', '=', fromId).execute(),
  migrations: { '002-payments': changePayments },
  routes: paymentsRoutes,
  stillTrue: paymentRules,
  waiting,
  exports: { payments: paymentsSheet },
};
