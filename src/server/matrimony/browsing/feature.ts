import type { Feature } from '../../platform/feature.ts';
import { demo } from './demo.ts';
import { browsingRoutes } from './routes.ts';

export const browsing: Feature = {
  tables: ['shortlist'],
  personalData: null,
  mergeAccount: null,
  routes: browsingRoutes,
  profileData: async (db, { id }) => ({
    shortlist: await db
      .selectFrom('shortlist')
      .select(['targetId', 'note', 'createdAt'])
      .where('profileId', '=', id)
      .execute(),
  }),
  demo,
};
