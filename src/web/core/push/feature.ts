import type { WebFeature } from '../../platform/feature.ts';

export const push = {
  addsTo: {
    '/': () => import('./on-home.tsx'),
    '/settings/news': () => import('./on-choices-page.tsx'),
    '/admin/manage/info': () => import('./settings.ts'),
  },
} satisfies WebFeature;
