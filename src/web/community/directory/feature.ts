import { BookUser } from 'lucide-react';
import type { Frame, WebFeature } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';

const whileOn = {
  audience: 'member',
  frame: async (): Promise<Frame> => (await import('./frame.tsx')).WhileDirectoryIsOn,
} as const;

export const directory = {
  screens: {
    '/directory': {
      ...whileOn,
      load: async () => (await import('./directory-page.tsx')).DirectoryPage,
      menu: {
        label: () => t('directory.title'),
        order: 24,
        isSecondary: true,
        Icon: BookUser,
        isShown: (account) => account?.status === 'member' && account.hasDirectory,
      },
    },
    '/directory/person': { ...whileOn, load: async () => (await import('./entry-page.tsx')).EntryPage },
  },
  addsTo: {
    '/': () => import('./on-home.tsx'),
    '/family/person': () => import('./on-family-page.tsx'),
    '/admin/view/person': () => import('./on-register-page.tsx'),
    '/admin/manage/info': () => import('./settings.ts'),
    '/setup': () => import('./settings.ts'),
  },
  stale: {
    association: ['GET /api/session'],
    family: [
      'GET /api/session',
      'GET /api/people/{personId}/listing',
      'GET /api/directory',
      'GET /api/directory/people/{personId}',
    ],
    register: ['GET /api/people/{personId}/listing'],
  },
  longLists: ['GET /api/directory'],
} satisfies WebFeature;
