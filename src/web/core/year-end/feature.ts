import { ChartColumn } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const yearEnd = {
  screens: {
    '/admin/view/totals': {
      audience: 'payments.manage',
      load: async () => (await import('./year-end-page.tsx')).YearEndPage,
      tile: { name: 'yearEnd', group: 'money', order: 28, Icon: ChartColumn },
    },
  },
  stale: { payments: ['GET /api/admin/year-end'] },
} satisfies WebFeature;
