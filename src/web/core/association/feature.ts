import { Settings } from 'lucide-react';
import type { Screens, WebFeature } from '../../platform/feature.ts';

const screens = {
  '/about': {
    audience: 'everyone',
    load: async () => (await import('./about-page.tsx')).AboutPage,
  },
  '/help': {
    audience: 'everyone',
    load: async () => (await import('./help-page.tsx')).HelpPage,
  },
  '/admin/manage/info': {
    audience: 'settings.manage',
    load: async () => (await import('./info-page.tsx')).InfoPage,
    tile: { name: 'info', order: 90, Icon: Settings },
  },
} satisfies Screens;

export const association: WebFeature<typeof screens> = {
  screens,
  stale: { association: ['GET /api/association', 'GET /api/admin/settings'] },
};
