import { ShieldCheck } from 'lucide-react';
import type { Screens, WebFeature } from '../../platform/feature.ts';

const screens = {
  '/admin/manage/admin': {
    audience: 'roles.manage',
    load: async () => (await import('./admins-page.tsx')).AdminsPage,
    tile: { name: 'admin', order: 70, Icon: ShieldCheck, counts: ({ admins }) => ({ total: admins }) },
  },
} satisfies Screens;

export const committee: WebFeature<typeof screens> = {
  screens,
  stale: { accounts: ['GET /api/admin/admins'] },
};
