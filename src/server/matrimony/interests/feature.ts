import type { Feature } from '../../platform/feature.ts';
import { changeInterests } from './migrations.ts';
import { interestsRoutes } from './routes.ts';
import { interestRules } from './still-true.ts';

export const interests: Feature = {
  tables: ['interests', 'keptAddresses'],
  personalData: null,
  mergeAccount: null,
  migrations: { '002-interests': changeInterests },
  routes: interestsRoutes,
  stillTrue: interestRules,
};
