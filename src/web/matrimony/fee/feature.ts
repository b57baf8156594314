import type { WebFeature } from '../../platform/feature.ts';

export const fee = {
  screens: {
    '/admin/manage/record-payment': {
      audience: 'payments.manage',
      load: async () => (await import('./record-page.tsx')).RecordPaymentPage,
    },
  },
  addsTo: {
    '/admin/manage/payments': () => import('./on-payments-page.tsx'),
    '/register-profile/:step?': () => import('./pay-step.tsx'),
    '/admin/manage/info': () => import('./fee-settings.ts'),
    '/setup': () => import('./fee-settings.ts'),
    '/admin/overview': () => import('./overview-text.ts'),
  },
  stale: {
    association: ['GET /api/fee', 'GET /api/admin/payers'],
    accounts: ['GET /api/admin/payers'],
    payments: [
      'GET /api/admin/payers',
      'GET /api/admin/accounts',
      'GET /api/admin/profiles',
      'GET /api/admin/profiles/{id}',
    ],
    profiles: ['GET /api/admin/payers', 'GET /api/admin/payments'],
  },
} satisfies WebFeature;
