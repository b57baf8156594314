import type { WebFeature } from '../../platform/feature.ts';

export const arrears = {
  screens: {
    '/admin/manage/dues/arrears': {
      audience: 'payments.manage',
      load: async () => (await import('./arrears-page.tsx')).ArrearsPage,
    },
    '/admin/manage/dues/reminders': {
      audience: 'payments.manage',
      load: async () => (await import('./reminders-page.tsx')).RemindersPage,
    },
    '/admin/manage/dues/voters': {
      audience: 'voters.view',
      load: async () => (await import('./voters-page.tsx')).VotersPage,
      // For a secretary, who has no Dues tile.
      under: 'register',
    },
  },
  addsTo: {
    '/admin/manage/dues': () => import('./on-dues-page.tsx'),
    '/admin/manage/register': () => import('./on-register-page.tsx'),
  },
  stale: {
    arrears: ['GET /api/admin/arrears', 'GET /api/admin/arrears/reminders'],
    payments: [
      'GET /api/admin/arrears',
      'GET /api/admin/arrears/reminders',
      'GET /api/admin/voters',
      'GET /api/admin/voter-lists',
    ],
    register: ['GET /api/admin/arrears', 'GET /api/admin/voters', 'GET /api/admin/voter-lists'],
    voterLists: ['GET /api/admin/voter-lists'],
  },
} satisfies WebFeature;
