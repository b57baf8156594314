import type { Feature } from '../../platform/feature.ts';
import { changePayments } from './migrations.ts';
import { paymentsRoutes } from './routes.ts';
import { paymentRules } from './still-true.ts';

export const payments: Feature = {
  tables: ['payments'],
  personalData: null,
  mergeAccount: null,
  migrations: { '002-payments': changePayments },
  routes: paymentsRoutes,
  stillTrue: paymentRules,
};
