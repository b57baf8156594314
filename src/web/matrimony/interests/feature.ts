import type { Screens, WebFeature } from '../../platform/feature.ts';
import { whileLooking } from '../profile-options/audiences.ts';

const screens = {
  '/matrimony/interests': {
    ...whileLooking,
    load: async () => (await import('./interests-page.tsx')).InterestsPage,
  },
} satisfies Screens;

export const interests: WebFeature<typeof screens> = {
  screens,
  stale: {
    session: ['GET /api/interests', 'GET /api/interests/counts', 'GET /api/profiles/{id}/interest'],
    profiles: ['GET /api/profiles/{id}/interest'],
  },
};
