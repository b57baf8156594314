import type { WebFeature } from '../../platform/feature.ts';

export const appeals = {
  screens: {
    '/appeal': { audience: 'everyone', load: async () => (await import('./appeal-page.tsx')).AppealPage },
    '/give/:step?': { audience: 'everyone', load: async () => (await import('./give-page.tsx')).GivePage },
    '/my-donation': { audience: 'everyone', load: async () => (await import('./claim-page.tsx')).ClaimPage },
  },
  addsTo: { '/admin/manage/donations/fund': () => import('./on-fund-page.tsx') },
  stale: {
    association: ['GET /api/appeals/{id}', 'GET /api/funds/{id}'],
    payments: ['GET /api/appeals/{id}', 'GET /api/funds/{id}'],
  },
} satisfies WebFeature;
