import { Files } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const prepared = {
  screens: {
    '/admin/manage/prepared': {
      audience: 'profiles.manage',
      load: async () => (await import('./list-page.tsx')).PreparedListPage,
      tile: {
        name: 'biodatas',
        group: 'matchmaking',
        order: 32,
        Icon: Files,
        counts: ({ biodatas = 0 }) => ({ total: biodatas }),
      },
    },
    '/admin/manage/prepared/add': {
      audience: 'profiles.manage',
      load: async () => (await import('./add-page.tsx')).AddDraftPage,
    },
    '/admin/manage/prepared/draft': {
      audience: 'profiles.manage',
      load: async () => (await import('./draft-page.tsx')).PreparedDraftPage,
    },
  },
  addsTo: {
    '/admin/view/profile': () => import('./origin-note.tsx'),
    '/admin/manage/info': () => import('./days-setting.ts'),
  },
  stale: {
    profiles: [
      'GET /api/admin/prepared',
      'GET /api/admin/prepared/members',
      'GET /api/admin/prepared/{id}/origin',
    ],
  },
} satisfies WebFeature;
