import type { WebFeature } from '../../platform/feature.ts';

export const meetPrint = {
  screens: {
    '/admin/manage/meet/print': {
      audience: 'profiles.manage',
      load: async () => (await import('./print-page.tsx')).MeetPrintPage,
    },
  },
  addsTo: {
    '/admin/manage/meet': () => import('./on-meet-page.tsx'),
    '/admin/manage/meet/entry': () => import('./on-entry-page.tsx'),
  },
  stale: {
    meetPdfs: ['GET /api/admin/meets/{id}/pdfs'],
    meetEntries: ['GET /api/admin/meets/{id}/pdfs'],
  },
} satisfies WebFeature;
