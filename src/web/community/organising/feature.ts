import type { QueryRoute } from '../../platform/api.ts';
import type { WebFeature } from '../../platform/feature.ts';

const ROUTES: QueryRoute[] = [
  'GET /api/admin/calendar/events/{id}/head-count',
  'GET /api/admin/calendar/events/{id}/replies',
];

export const organising = {
  screens: {
    '/admin/manage/events/replies': {
      audience: 'events.organise',
      load: async () => (await import('./replies-page.tsx')).RepliesPage,
    },
    '/admin/manage/events/reminders': {
      audience: 'events.organise',
      load: async () => (await import('./reminders-page.tsx')).RemindersPage,
    },
  },
  addsTo: { '/admin/manage/events/event': () => import('./on-event-page.tsx') },
  stale: { eventReplies: ROUTES, events: ROUTES, gate: ROUTES },
} satisfies WebFeature;
