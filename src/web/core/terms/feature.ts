import type { Screens, WebFeature } from '../../platform/feature.ts';

const screens = {
  '/privacy': {
    audience: 'everyone',
    load: async () => (await import('./terms-pages.tsx')).PrivacyPage,
  },
  '/terms': {
    audience: 'everyone',
    load: async () => (await import('./terms-pages.tsx')).TermsPage,
  },
  '/admin/manage/terms': {
    audience: 'settings.manage',
    load: async () => (await import('./edit-terms-page.tsx')).EditTermsPage,
  },
} satisfies Screens;

export const terms: WebFeature<typeof screens> = {
  screens,
  stale: { association: ['GET /api/terms'] },
};
