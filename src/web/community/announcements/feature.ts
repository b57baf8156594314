import { Megaphone } from 'lucide-react';
import type { QueryRoute } from '../../platform/api.ts';
import type { Frame, WebFeature } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';

const frame = async (): Promise<Frame> => (await import('./frame.tsx')).WhileNoticesAreOn;
const ofCommittee: QueryRoute[] = ['GET /api/admin/announcements', 'GET /api/admin/announcements/{id}'];

export const announcements = {
  screens: {
    '/notices': {
      audience: 'everyone',
      frame,
      load: async () => (await import('./list-page.tsx')).ListPage,
      menu: {
        label: () => t('announcements.title'),
        order: 23,
        isSecondary: true,
        isShown: (account) => account?.status === 'member' && account.hasAnnouncements,
      },
    },
    '/notices/mine': {
      audience: 'member',
      frame,
      load: async () => (await import('./submit-page.tsx')).SubmitPage,
    },
    '/notice': {
      audience: 'member',
      frame,
      load: async () => (await import('./notice-pages.tsx')).NoticePage,
    },
    '/public-notice': {
      audience: 'everyone',
      frame,
      load: async () => (await import('./notice-pages.tsx')).PublicNoticePage,
    },
    '/admin/manage/notices': {
      audience: 'announcements.manage',
      load: async () => (await import('./desk-page.tsx')).DeskPage,
      tile: {
        name: 'announcements',
        group: 'members',
        order: 18,
        isOff: ({ account }) => !account.hasAnnouncements,
        Icon: Megaphone,
        counts: (overview) => overview.announcements,
      },
    },
    '/admin/manage/notices/notice': {
      audience: 'announcements.manage',
      load: async () => (await import('./manage-page.tsx')).ManagePage,
    },
    '/admin/manage/notices/write': {
      audience: 'announcements.manage',
      load: async () => (await import('./write-page.tsx')).WritePage,
    },
  },
  addsTo: {
    '/': () => import('./on-home.tsx'),
    '/admin/manage/info': () => import('./settings.ts'),
    '/setup': () => import('./settings.ts'),
  },
  stale: {
    announcements: [
      'GET /api/announcements',
      'GET /api/announcements/{id}',
      'GET /api/public-announcements/{id}',
      ...ofCommittee,
    ],
    submissions: ofCommittee,
    session: ['GET /api/my-announcements'],
  },
} satisfies WebFeature;
