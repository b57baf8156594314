import { HandHeart } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

const audience = 'payments.manage';

export const donations = {
  screens: {
    '/admin/manage/donations': {
      audience,
      load: async () => (await import('./funds-page.tsx')).FundsPage,
      tile: {
        name: 'donations',
        group: 'money',
        order: 23,
        isOff: ({ association }) => !association.hasDonations,
        Icon: HandHeart,
      },
    },
    '/admin/manage/donations/fund': {
      audience,
      load: async () => (await import('./fund-page.tsx')).FundPage,
    },
    '/admin/manage/donations/marked': {
      audience,
      load: async () => (await import('./marked-page.tsx')).MarkedPage,
    },
  },
  addsTo: {
    '/admin/manage/door': () => import('./at-the-door.tsx'),
    '/admin/view/payment': () => import('./on-payment-page.tsx'),
    '/admin/manage/info': () => import('./settings.ts'),
    '/setup': () => import('./settings.ts'),
  },
  stale: {
    association: ['GET /api/admin/funds'],
    payments: [
      'GET /api/admin/funds',
      'GET /api/admin/donations',
      'GET /api/admin/donations/{id}',
      'GET /api/admin/donation-totals',
    ],
  },
} satisfies WebFeature;
