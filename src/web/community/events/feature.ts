import { CalendarDays } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';

const ofMembers = ['GET /api/calendar/events', 'GET /api/calendar/events/{id}'] as const;
const ofOrganisers = ['GET /api/admin/calendar/events', 'GET /api/admin/calendar/events/{id}'] as const;

export const events = {
  screens: {
    '/events': {
      audience: 'everyone',
      load: async () => (await import('./events-page.tsx')).EventsPage,
      menu: {
        label: () => t('events.heading'),
        order: 21,
        isSecondary: true,
        Icon: CalendarDays,
        isShown: (account) => account?.status === 'member' && account.hasEvents,
      },
    },
    '/event': { audience: 'everyone', load: async () => (await import('./event-page.tsx')).EventPage },
    '/admin/manage/events': {
      audience: 'events.manage',
      load: async () => (await import('./manage-page.tsx')).ManagePage,
      tile: {
        name: 'events',
        group: 'members',
        order: 19,
        isOff: ({ account }) => !account.hasEvents,
        Icon: CalendarDays,
      },
    },
    '/admin/manage/events/event': {
      audience: 'events.organise',
      load: async () => (await import('./organiser-page.tsx')).OrganiserPage,
    },
    '/admin/manage/events/edit': {
      audience: 'events.organise',
      load: async () => (await import('./edit-page.tsx')).EditPage,
    },
  },
  addsTo: {
    '/': () => import('./on-home.tsx'),
    '/admin/manage/info': () => import('./settings.ts'),
    '/setup': () => import('./settings.ts'),
  },
  stale: {
    association: ['GET /api/session'],
    events: [...ofMembers, ...ofOrganisers],
    eventReplies: [...ofOrganisers],
    ownReply: [...ofMembers],
    // A topic that concerns one account reaches it under this name.
    session: [...ofMembers],
  },
} satisfies WebFeature;
