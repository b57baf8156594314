import type { WebFeature } from '../../platform/feature.ts';
import { whileLooking } from '../profile-options/audiences.ts';

export const hall = {
  screens: {
    '/meet/hall': { ...whileLooking, load: async () => (await import('./hall-page.tsx')).HallPage },
  },
  addsTo: {
    '/': () => import('./on-home.tsx'),
    '/meet': () => import('./on-meet-page.tsx'),
    '/matrimony': () => import('./on-browse-page.tsx'),
  },
  stale: {
    // Every phone in the hall fetches this at each advance. Add nothing to it.
    stage: ['GET /api/meets/{id}/hall'],
    session: ['GET /api/hall', 'GET /api/meets/{id}/hall', 'GET /api/meets/{id}/hall/candidate'],
  },
} satisfies WebFeature;
