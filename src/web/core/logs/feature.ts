import { ScrollText } from 'lucide-react';
import type { Screens, WebFeature } from '../../platform/feature.ts';

const screens = {
  '/admin/view/logs': {
    audience: 'logs.view',
    load: async () => (await import('./logs-page.tsx')).LogsPage,
    tile: { name: 'logs', order: 80, Icon: ScrollText, counts: ({ logEntries }) => ({ total: logEntries }) },
  },
} satisfies Screens;

export const logs: WebFeature<typeof screens> = {
  screens,
  stale: { logs: ['GET /api/admin/logs'] },
};
