import { BookUser } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const register = {
  screens: {
    '/admin/manage/register': {
      audience: 'register.manage',
      load: async () => (await import('./register-page.tsx')).RegisterPage,
      tile: { name: 'register', group: 'members', order: 15, Icon: BookUser },
    },
    '/admin/manage/register/fields': {
      audience: 'register.manage',
      load: async () => (await import('./fields-page.tsx')).FieldsPage,
    },
    '/admin/view/household': {
      audience: 'register.manage',
      load: async () => (await import('./household-page.tsx')).HouseholdPage,
    },
    '/admin/view/person': {
      audience: 'register.manage',
      load: async () => (await import('./person-page.tsx')).PersonPage,
    },
  },
  addsTo: { '/admin/view/member': () => import('./on-member-page.tsx') },
  stale: {
    register: [
      'GET /api/admin/people',
      'GET /api/admin/people/{id}',
      'GET /api/admin/households/{id}',
      'GET /api/admin/register/fields',
    ],
    accounts: ['GET /api/admin/people/{id}'],
  },
} satisfies WebFeature;
