import { Mic } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

const ofFamilies = ['GET /api/meets', 'GET /api/meets/{id}'] as const;
const ofConvenors = [
  'GET /api/admin/meets/{id}',
  'GET /api/admin/meets/{id}/entries',
  'GET /api/admin/meets/{id}/candidates/{profileId}',
] as const;

const audience = 'profiles.manage';

export const meet = {
  screens: {
    '/meet': { audience: 'member', load: async () => (await import('./meet-page.tsx')).MeetPage },
    '/meet/badge': { audience: 'member', load: async () => (await import('./meet-page.tsx')).BadgePage },
    '/admin/manage/meet': {
      audience,
      load: async () => (await import('./hub-page.tsx')).HubPage,
      tile: { name: 'meet', group: 'matchmaking', order: 62, Icon: Mic },
    },
    '/admin/manage/meet/edit': { audience, load: async () => (await import('./edit-page.tsx')).EditPage },
    '/admin/manage/meet/entries': {
      audience,
      load: async () => (await import('./list-pages.tsx')).EntriesPage,
    },
    '/admin/manage/meet/desk': { audience, load: async () => (await import('./list-pages.tsx')).DeskPage },
    '/admin/manage/meet/entry': { audience, load: async () => (await import('./entry-page.tsx')).EntryPage },
  },
  addsTo: {
    '/': () => import('./on-home.tsx'),
    '/admin/manage/matrimony': () => import('./on-profiles-table.tsx'),
  },
  stale: {
    session: [...ofFamilies],
    ownReply: [...ofFamilies],
    events: [...ofFamilies, 'GET /api/admin/meets', 'GET /api/admin/meets/{id}'],
    eventReplies: [...ofConvenors],
    meetEntries: [...ofConvenors],
    profiles: [...ofConvenors],
  },
} satisfies WebFeature;
