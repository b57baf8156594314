import type { WebFeature } from '../../platform/feature.ts';

export const broadcasts = {
  screens: {
    '/settings/news': {
      audience: 'beforeAgreement',
      load: async () => (await import('./choices-page.tsx')).ChoicesPage,
    },
    '/unsubscribe': {
      audience: 'everyone',
      load: async () => (await import('./unsubscribe-page.tsx')).UnsubscribePage,
    },
  },
  addsTo: { '/settings': () => import('./on-settings.tsx') },
  stale: { session: ['GET /api/broadcasts/choices'], association: ['GET /api/broadcasts/choices'] },
} satisfies WebFeature;
