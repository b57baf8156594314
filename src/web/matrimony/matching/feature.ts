import type { Screens, WebFeature } from '../../platform/feature.ts';
import { whileLooking } from '../profile-options/audiences.ts';

const screens = {
  '/matrimony/preferences': {
    ...whileLooking,
    load: async () => (await import('./preferences-page.tsx')).PreferencesPage,
  },
} satisfies Screens;

export const matching: WebFeature<typeof screens> = {
  screens,
  addsTo: { '/admin/manage/info': () => import('./matchmaking-settings.ts') },
  stale: { session: ['GET /api/profiles/{id}/match'], profiles: ['GET /api/profiles/{id}/match'] },
};
