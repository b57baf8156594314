import { Users } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';

export const membership = {
  screens: {
    '/register': {
      audience: 'guest',
      load: async () => (await import('./register-page.tsx')).RegisterPage,
      menu: { label: () => t('shell.register'), order: 60, isShown: (account) => !account },
    },
    '/approve-user/*': {
      audience: 'everyone',
      load: async () => (await import('./approve-user-page.tsx')).ApproveUserPage,
    },
    '/admin/manage/user': {
      audience: 'members.manage',
      load: async () => (await import('./users-page.tsx')).UsersPage,
      tile: { name: 'user', group: 'members', order: 10, Icon: Users, counts: ({ users }) => users },
    },
    '/admin/view/member': {
      under: 'user',
      audience: 'members.view',
      load: async () => (await import('./member-page.tsx')).MemberPage,
    },
  },
  stale: {
    accounts: [
      'GET /api/admin/accounts',
      'GET /api/admin/accounts/{id}',
      'GET /api/admin/members/{id}',
      'GET /api/admin/reset-requests',
    ],
  },
} satisfies WebFeature;
