import type { WebFeature } from '../../platform/feature.ts';

export const announcements = {} satisfies WebFeature;
