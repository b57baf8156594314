import type { Feature } from '../../platform/feature.ts';
import { demo } from './demo.ts';
import { profileData } from './personal-data.ts';
import { browsingRoutes } from './routes.ts';

export const browsing: Feature = {
  tables: ['shortlist'],
  personalData: null,
  mergeAccount: null,
  routes: browsingRoutes,
  profileData,
  demo,
};
