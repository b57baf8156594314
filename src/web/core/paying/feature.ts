import type { WebFeature } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';

export const paying = {
  screens: {
    '/pay': {
      audience: 'member',
      load: async () => (await import('./pay-page.tsx')).PayPage,
      menu: {
        label: () => t('paying.menu'),
        order: 26,
        isSecondary: true,
        isShown: (account) => account?.status === 'member' && account.mayPay,
      },
    },
  },
  addsTo: {
    '/': () => import('./on-home.tsx'),
    '/settings': () => import('./on-settings.tsx'),
  },
  stale: {
    session: ['GET /api/pay/owed', 'GET /api/pay/payments'],
    association: ['GET /api/session', 'GET /api/pay/owed', 'GET /api/pay/upi'],
  },
} satisfies WebFeature;
