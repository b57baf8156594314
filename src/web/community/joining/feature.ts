import { DoorOpen } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const joining = {
  screens: {
    '/ask': {
      audience: 'everyone',
      load: async () => (await import('./ask-page.tsx')).AskPage,
    },
    '/admin/manage/joining': {
      audience: 'register.manage',
      load: async () => (await import('./joining-page.tsx')).JoiningPage,
      tile: {
        name: 'joining',
        group: 'members',
        order: 16,
        Icon: DoorOpen,
        counts: ({ joinRequests }) => joinRequests,
      },
    },
    '/admin/manage/joining/send': {
      audience: 'register.manage',
      load: async () => (await import('./send-page.tsx')).SendPage,
    },
  },
  addsTo: { '/admin/manage/roll': () => import('./on-roll-page.tsx') },
  stale: {
    joining: ['GET /api/admin/joining', 'GET /api/admin/join-requests'],
    register: ['GET /api/admin/joining', 'GET /api/admin/join-requests'],
  },
} satisfies WebFeature;
