import { ScrollText } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const logs = {
  screens: {
    '/admin/view/logs': {
      audience: 'logs.view',
      load: async () => (await import('./logs-page.tsx')).LogsPage,
      tile: {
        name: 'logs',
        group: 'committee',
        order: 80,
        Icon: ScrollText,
        counts: ({ logEntries }) => ({ total: logEntries }),
      },
    },
  },
  addsTo: { '/admin/view/member': () => import('./on-member-page.tsx') },
  stale: { logs: ['GET /api/admin/logs'] },
} satisfies WebFeature;
