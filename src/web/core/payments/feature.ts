import { IndianRupee } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const payments = {
  screens: {
    '/admin/view/payment': {
      audience: 'payments.manage',
      load: async () => (await import('./payment-page.tsx')).PaymentPage,
    },
    '/admin/manage/payments': {
      audience: 'payments.manage',
      load: async () => (await import('./payments-page.tsx')).PaymentsPage,
      tile: {
        name: 'payments',
        group: 'money',
        order: 20,
        Icon: IndianRupee,
        counts: ({ payments }) => payments,
      },
    },
  },
  addsTo: {
    '/admin/manage/info': () => import('./settings.ts'),
    '/admin/manage/roll': async () => ({ order: 20, exportKind: 'payments', permission: 'payments.manage' }),
    '/admin/view/member': () => import('./on-member-page.tsx'),
  },
  stale: {
    payments: ['GET /api/admin/payments', 'GET /api/admin/payments/{id}'],
    accounts: ['GET /api/admin/payments'],
  },
} satisfies WebFeature;
