import type { Feature } from '../../platform/feature.ts';
import { eraseProfilesOf } from './deletion.ts';
import { changeProfiles } from './migrations.ts';
import { profilesRoutes } from './routes.ts';
import { profileRules } from './still-true.ts';

export const profiles: Feature = {
  tables: ['profiles', 'photos', 'contactViews', 'directory'],
  personalData: null,
  mergeAccount: null,
  migrations: { '002-profiles': changeProfiles },
  routes: profilesRoutes,
  onAccountErasing: eraseProfilesOf,
  stillTrue: profileRules,
};
