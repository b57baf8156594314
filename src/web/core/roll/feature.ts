import { FileSpreadsheet } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const roll = {
  screens: {
    '/join': {
      audience: 'everyone',
      load: async () => (await import('./join-page.tsx')).JoinPage,
    },
    '/admin/manage/roll': {
      audience: 'roll.manage',
      load: async () => (await import('./roll-page.tsx')).RollPage,
      tile: { name: 'roll', group: 'members', order: 17, Icon: FileSpreadsheet },
    },
  },
  stale: { accounts: ['GET /api/admin/roll'] },
} satisfies WebFeature;
