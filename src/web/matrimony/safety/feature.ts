import { Flag } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const safety = {
  screens: {
    '/settings/blocked': {
      audience: 'member',
      load: async () => (await import('./blocked-page.tsx')).BlockedPage,
    },
    '/admin/manage/reports': {
      audience: 'reports.manage',
      load: async () => (await import('./reports-page.tsx')).ReportsPage,
      tile: {
        name: 'reports',
        group: 'matchmaking',
        order: 40,
        Icon: Flag,
        counts: ({ reports }) => reports,
      },
    },
  },
  addsTo: { '/settings': () => import('./setting-rows.tsx') },
  stale: {
    reports: ['GET /api/admin/reports'],
    profiles: ['GET /api/admin/reports'],
    accounts: ['GET /api/admin/reports'],
  },
} satisfies WebFeature;
