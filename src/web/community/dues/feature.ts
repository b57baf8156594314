import { BadgeCheck } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

const ofTreasurer = ['GET /api/admin/dues', 'GET /api/admin/dues/people/{id}'] as const;

export const dues = {
  screens: {
    '/admin/manage/dues': {
      audience: 'payments.manage',
      load: async () => (await import('./dues-page.tsx')).DuesPage,
      tile: {
        name: 'dues',
        group: 'money',
        order: 24,
        isOff: ({ account }) => !account.hasDues,
        Icon: BadgeCheck,
      },
    },
    '/admin/manage/dues/member': {
      audience: 'payments.manage',
      load: async () => (await import('./member-page.tsx')).MemberPage,
    },
  },
  addsTo: {
    '/family': () => import('./on-family-page.tsx'),
    '/admin/manage/register': () => import('./on-register-page.tsx'),
    '/admin/view/household': async () => ({ Section: (await import('./on-entry-pages.tsx')).OfHousehold }),
    '/admin/view/person': async () => ({ Section: (await import('./on-entry-pages.tsx')).OfPerson }),
    '/admin/manage/info': () => import('./settings.ts'),
    '/setup': () => import('./settings.ts'),
  },
  stale: {
    association: [
      ...ofTreasurer,
      'GET /api/admin/register/standings',
      'GET /api/family/dues',
      'GET /api/session',
    ],
    payments: [...ofTreasurer],
    register: [...ofTreasurer, 'GET /api/admin/register/standings'],
    family: ['GET /api/family/dues'],
    session: ['GET /api/family/dues'],
  },
} satisfies WebFeature;
