import { BookOpen } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';
import { forOneProfile } from '../profile-options/audiences.ts';

export const booklet = {
  screens: {
    '/my-profile/print': {
      ...forOneProfile,
      load: async () => (await import('./consent-page.tsx')).PrintConsentPage,
    },
    '/admin/manage/booklet': {
      audience: 'booklet.manage',
      load: async () => (await import('./booklet-page.tsx')).BookletPage,
      tile: { name: 'booklet', group: 'matchmaking', order: 60, Icon: BookOpen },
    },
  },
  addsTo: { '/register-profile/:step?': () => import('./on-profile-form.tsx') },
  stale: {
    session: ['GET /api/profiles/{id}/print-consent'],
    profiles: [
      'GET /api/profiles/{id}/print-consent',
      'GET /api/admin/booklet-count',
      'GET /api/admin/booklet-design',
    ],
    booklets: [
      'GET /api/admin/booklet-design',
      'GET /api/admin/booklet-sponsors',
      'GET /api/admin/booklets',
      'GET /api/admin/booklet-count',
    ],
  },
} satisfies WebFeature;
