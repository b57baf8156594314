import type { Feature } from '../../platform/feature.ts';
import { changeAccounts } from './migrations.ts';
import { accountsRoutes } from './routes.ts';
import { securityRoutes } from './security-routes.ts';
import { accountRules } from './still-true.ts';

export const accounts: Feature = {
  tables: [
    'accounts',
    'sessions',
    'removedSessions',
    'resetRequests',
    'authenticators',
    'oneTimeLinks',
    'sealedRecords',
  ],
  personalData: null,
  mergeAccount: null,
  migrations: { '002-accounts': changeAccounts },
  routes(route, services) {
    accountsRoutes(route, services);
    securityRoutes(route, services);
  },
  stillTrue: accountRules,
};
