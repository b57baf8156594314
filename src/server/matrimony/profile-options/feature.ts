import type { Feature } from '../../platform/feature.ts';
import { countCouples } from './availability.ts';
import { awayJob } from './away-job.ts';
import { demo } from './demo.ts';
import { profileData } from './personal-data.ts';
import { profileOptionsRoutes } from './routes.ts';
import { profileOptionsRules } from './still-true.ts';

export const profileOptions: Feature = {
  tables: ['closings'],
  personalData: null,
  mergeAccount: null,
  routes: profileOptionsRoutes,
  jobs: [awayJob],
  stillTrue: profileOptionsRules,
  profileData,
  waiting: {
    permission: 'profiles.manage',
    count: async ({ db }) => ({ couples: await countCouples(db) }),
  },
  automaticLogCodes: ['profile.pausedWhileAway'],
  demo,
};
