import { Mail } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const mail = {
  screens: {
    '/admin/manage/mail': {
      audience: 'mail.manage',
      load: async () => (await import('./mail-page.tsx')).MailPage,
      tile: { name: 'mail', group: 'committee', order: 100, Icon: Mail, counts: ({ mails }) => mails },
    },
  },
  addsTo: { '/admin/overview': () => import('./outbox-warnings.tsx') },
  stale: { mails: ['GET /api/admin/mails', 'GET /api/admin/outbox'] },
} satisfies WebFeature;
