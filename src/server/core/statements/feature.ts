import type { Feature } from '../../platform/feature.ts';
import { addCreditDays } from './migrations.ts';
import { statementsRoutes } from './routes.ts';

export const statements: Feature = {
  tables: ['bankReversals', 'statementLayouts'],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
  migrations: { '010-statements': addCreditDays },
  routes: statementsRoutes,
};
