import type { WebFeature } from '../../platform/feature.ts';

export const stage = {
  screens: {
    '/admin/manage/meet/stage': {
      audience: 'profiles.manage',
      load: async () => (await import('./stage-page.tsx')).StagePage,
    },
    '/projector': {
      audience: 'everyone',
      isBare: true,
      load: async () => (await import('./projector/projector-page.tsx')).ProjectorPage,
    },
  },
  addsTo: { '/admin/manage/meet': () => import('./on-meet-page.tsx') },
  stale: {
    stageQueue: ['GET /api/admin/meets/{id}/stage'],
    gate: ['GET /api/admin/meets/{id}/projector-links'],
  },
} satisfies WebFeature;
