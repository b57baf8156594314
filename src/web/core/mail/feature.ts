import { Mail } from 'lucide-react';
import type { Screens, WebFeature } from '../../platform/feature.ts';

const screens = {
  '/admin/manage/mail': {
    audience: 'mail.manage',
    load: async () => (await import('./mail-page.tsx')).MailPage,
    tile: { name: 'mail', order: 100, Icon: Mail, counts: ({ mails }) => mails },
  },
} satisfies Screens;

export const mail: WebFeature<typeof screens> = {
  screens,
  addsTo: { '/admin/overview': () => import('./outbox-warnings.tsx') },
  stale: { mails: ['GET /api/admin/mails', 'GET /api/admin/outbox'] },
};
