import type { Screens, WebFeature } from '../../platform/feature.ts';

const screens = {
  '/setup': {
    audience: 'setup',
    load: async () => (await import('./setup-page.tsx')).SetupPage,
  },
} satisfies Screens;

export const setup: WebFeature<typeof screens> = { screens };
