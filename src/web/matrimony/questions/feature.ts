import { ListPlus } from 'lucide-react';
import type { WebFeature } from '../../platform/feature.ts';

export const questions = {
  screens: {
    '/admin/manage/questions': {
      audience: 'profiles.manage',
      load: async () => (await import('./questions-page.tsx')).QuestionsPage,
      tile: { name: 'questions', group: 'matchmaking', order: 62, Icon: ListPlus },
    },
  },
  stale: { profiles: ['GET /api/admin/questions'] },
} satisfies WebFeature;
