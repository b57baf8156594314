import type { Screens, WebFeature } from '../../platform/feature.ts';

const screens = {
  '/admin/manage/statement': {
    audience: 'payments.manage',
    load: async () => (await import('./statement-page.tsx')).StatementPage,
  },
} satisfies Screens;

export const statements: WebFeature<typeof screens> = {
  screens,
  addsTo: { '/admin/manage/payments': () => import('./on-payments-page.tsx') },
};
