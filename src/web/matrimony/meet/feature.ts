import type { WebFeature } from '../../platform/feature.ts';

export const meet = {} satisfies WebFeature;
