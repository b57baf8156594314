import { UsersRound } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';

export const family = {
  screens: {
    '/family': {
      audience: 'member',
      load: async () => (await import('./family-page.tsx')).FamilyPage,
      menu: {
        label: () => t('family.title'),
        order: 22,
        isSecondary: true,
        Icon: UsersRound,
        isShown: (account) => account?.status === 'member',
      },
    },
    '/family/add': {
      audience: 'member',
      load: async () => (await import('./add-page.tsx')).AddPage,
    },
    '/family/person': {
      audience: 'member',
      load: async () => (await import('./person-page.tsx')).PersonPage,
    },
    '/admin/manage/family-requests': {
      audience: 'register.manage',
      load: async () => (await import('./requests-page.tsx')).RequestsPage,
    },
  },
  addsTo: {
    '/': async () => ({ BelowNotices: (await import('./check-card.tsx')).CheckOnHome, order: -5 }),
    '/admin/manage/register': async () => ({ Links: (await import('./on-register.tsx')).RequestsLink }),
    '/admin/view/household': async () => ({
      Section: (await import('./on-register.tsx')).LastChecked,
      order: 90,
    }),
    '/admin/view/person': async () => ({
      Section: (await import('./on-register.tsx')).RequestsAbout,
      order: -10,
    }),
  },
  stale: {
    family: ['GET /api/family', 'GET /api/family/people/{id}'],
    register: ['GET /api/admin/family-requests'],
  },
} satisfies WebFeature;
