import type { Screens, WebFeature } from '../../platform/feature.ts';
import { forOneProfile } from './audiences.ts';

const screens = {
  '/take-over': {
    audience: 'member',
    load: async () => (await import('./handover.tsx')).TakeOverPage,
  },
  '/my-profile/options': {
    ...forOneProfile,
    load: async () => (await import('./options-page.tsx')).ProfileOptionsPage,
  },
} satisfies Screens;

export const profileOptions: WebFeature<typeof screens> = {
  screens,
  addsTo: { '/admin/overview': () => import('./overview-couples.tsx') },
};
