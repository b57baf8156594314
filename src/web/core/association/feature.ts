import { Settings } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const association = {
  screens: {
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
      tile: { name: 'info', group: 'committee', order: 90, Icon: Settings },
    },
  },
  stale: { association: ['GET /api/association', 'GET /api/admin/settings'] },
} satisfies WebFeature;
