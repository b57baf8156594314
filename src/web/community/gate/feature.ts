import type { WebFeature } from '../../platform/feature.ts';

export const gate = {
  screens: {
    '/gate': { audience: 'everyone', load: async () => (await import('./gate-page.tsx')).GatePage },
    '/pass': { audience: 'everyone', load: async () => (await import('./pass-page.tsx')).PassPage },
  },
  addsTo: {
    '/event': () => import('./on-event-page.tsx'),
    '/admin/manage/events/event': () => import('./on-organisers-page.tsx'),
  },
  stale: {
    gate: ['GET /api/admin/calendar/events/{id}/gate', 'GET /api/admin/calendar/events/{id}/gate-links'],
    eventReplies: ['GET /api/admin/calendar/events/{id}/gate'],
    ownReply: ['GET /api/calendar/events/{id}/pass'],
  },
} satisfies WebFeature;
