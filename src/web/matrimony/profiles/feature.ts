import { HeartHandshake } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';
import { forOneProfile, forSubscribers } from '../profile-options/audiences.ts';

export const profiles = {
  screens: {
    '/register-profile/:step?': {
      ...forOneProfile,
      load: async () => (await import('./form-page.tsx')).ProfileFormPage,
    },
    '/my-profile': {
      ...forOneProfile,
      load: async () => (await import('./own-profile-page.tsx')).OwnProfilePage,
    },
    '/my-profile/preview': {
      ...forOneProfile,
      load: async () => (await import('./own-profile-page.tsx')).PreviewPage,
    },
    '/matrimony/manage/profile': {
      ...forSubscribers,
      load: async () => (await import('./manage-pages.tsx')).ManageProfilePage,
    },
    '/approve-matrimony/*': {
      audience: 'everyone',
      load: async () => (await import('./review-pages.tsx')).ApproveMatrimonyPage,
    },
    '/admin/manage/matrimony': {
      audience: 'profiles.manage',
      load: async () => (await import('./profiles-page.tsx')).ProfilesPage,
      tile: {
        name: 'matrimony',
        group: 'matchmaking',
        order: 30,
        Icon: HeartHandshake,
        counts: ({ profiles }) => profiles,
      },
    },
    '/admin/view/profile': {
      audience: 'profiles.manage',
      load: async () => (await import('./review-pages.tsx')).AdminProfilePage,
    },
    '/admin/manage/profile': {
      audience: 'profiles.manage',
      load: async () => (await import('./manage-pages.tsx')).AdminEditProfilePage,
    },
  },
  addsTo: {
    '/admin/manage/roll': async () => ({ order: 10, exportKind: 'profiles', permission: 'profiles.manage' }),
    '/settings/contact': () => import('./own-contact-note.tsx'),
    '/settings': () => import('./delete-own-profile.tsx'),
    '/admin/manage/user': () => import('./user-table.tsx'),
    '/admin/view/member': () => import('./on-member-page.tsx'),
    '/admin/manage/info': () => import('./age-settings.ts'),
    '/setup': () => import('./age-settings.ts'),
  },
  stale: {
    session: ['GET /api/profiles/{id}', 'GET /api/profiles/{id}/draft'],
    profiles: [
      'GET /api/profiles/{id}',
      'GET /api/profiles/{id}/draft',
      'GET /api/admin/profiles',
      'GET /api/admin/profiles/{id}',
      'GET /api/admin/accounts',
      'GET /api/admin/members/{id}',
    ],
    accounts: ['GET /api/admin/profiles', 'GET /api/admin/profiles/{id}'],
  },
} satisfies WebFeature;
