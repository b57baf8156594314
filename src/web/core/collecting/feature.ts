import { HandCoins } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const collecting = {
  screens: {
    '/admin/manage/door': {
      audience: 'payments.collect',
      load: async () => (await import('./door-page.tsx')).DoorPage,
      tile: { name: 'door', group: 'money', order: 21, Icon: HandCoins },
    },
    '/admin/manage/door/held': {
      audience: 'payments.collect',
      load: async () => (await import('./holding-page.tsx')).HoldingPage,
    },
  },
  addsTo: {
    '/admin/manage/payments': () => import('./on-payments-page.tsx'),
    '/admin/view/person': () => import('./on-person-page.tsx'),
    '/admin/overview': () => import('./overview-text.ts'),
  },
  stale: { holdings: ['GET /api/admin/holdings', 'GET /api/admin/holdings/{id}'] },
} satisfies WebFeature;
