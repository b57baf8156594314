import type { WebFeature } from '../../platform/feature.ts';

export const inbox: WebFeature = { stale: { session: ['GET /api/notices'] } };
