import type { WebFeature } from '../../platform/feature.ts';

export const broadcasts = {} satisfies WebFeature;
