import type { WebFeature } from '../../platform/feature.ts';

export const backups: WebFeature = { addsTo: { '/admin/overview': () => import('./backup-card.tsx') } };
