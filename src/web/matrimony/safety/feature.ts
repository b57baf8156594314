import { Flag } from 'lucide-react';
import type { Screens, WebFeature } from '../../platform/feature.ts';

const screens = {
  '/settings/blocked': {
    audience: 'member',
    load: async () => (await import('./blocked-page.tsx')).BlockedPage,
  },
  '/admin/manage/reports': {
    audience: 'reports.manage',
    load: async () => (await import('./reports-page.tsx')).ReportsPage,
    tile: { name: 'reports', order: 40, Icon: Flag, counts: ({ reports }) => reports },
  },
} satisfies Screens;

export const safety: WebFeature<typeof screens> = {
  screens,
  addsTo: { '/settings': () => import('./setting-rows.tsx') },
  stale: {
    reports: ['GET /api/admin/reports'],
    profiles: ['GET /api/admin/reports'],
    accounts: ['GET /api/admin/reports'],
  },
};
