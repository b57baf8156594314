import { ShieldCheck } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const committee = {
  screens: {
    '/admin/manage/admin': {
      audience: 'roles.manage',
      load: async () => (await import('./admins-page.tsx')).AdminsPage,
      tile: {
        name: 'admin',
        group: 'committee',
        order: 70,
        Icon: ShieldCheck,
        counts: ({ admins }) => ({ total: admins }),
      },
    },
  },
  stale: { accounts: ['GET /api/admin/admins'] },
} satisfies WebFeature;
