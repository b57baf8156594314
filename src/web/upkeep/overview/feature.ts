import type { Screens, WebFeature } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';

const screens = {
  '/admin': {
    audience: 'overview.view',
    load: async () => (await import('./overview-page.tsx')).ToOverview,
    menu: {
      label: () => t('shell.admin'),
      order: 30,
      isShown: (account) => account?.permissions.includes('overview.view'),
    },
  },
  '/admin/overview': {
    audience: 'overview.view',
    load: async () => (await import('./overview-page.tsx')).OverviewPage,
  },
} satisfies Screens;

export const overview: WebFeature<typeof screens> = {
  screens,
  stale: { any: ['GET /api/admin/waiting'] },
};
