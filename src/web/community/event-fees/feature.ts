import type { WebFeature } from '../../platform/feature.ts';

const FEE = 'GET /api/calendar/events/{id}/fee';

export const eventFees = {
  screens: {
    '/admin/manage/payments/refunds': {
      audience: 'payments.manage',
      load: async () => (await import('./refunds-page.tsx')).RefundsPage,
    },
  },
  addsTo: {
    '/event': () => import('./on-event-page.tsx'),
    '/admin/view/payment': () => import('./on-payment-page.tsx'),
  },
  stale: {
    session: [FEE],
    ownReply: [FEE, 'GET /api/pay/owed'],
    payments: ['GET /api/admin/event-refunds'],
  },
} satisfies WebFeature;
