import { FileSpreadsheet } from 'lucide-react';
import type { Screens, WebFeature } from '../../platform/feature.ts';

const screens = {
  '/join': {
    audience: 'everyone',
    load: async () => (await import('./join-page.tsx')).JoinPage,
  },
  '/admin/manage/roll': {
    audience: 'roll.manage',
    load: async () => (await import('./roll-page.tsx')).RollPage,
    tile: { name: 'roll', order: 50, Icon: FileSpreadsheet },
  },
} satisfies Screens;

export const roll: WebFeature<typeof screens> = {
  screens,
  stale: { accounts: ['GET /api/admin/roll'] },
};
