import type { WebFeature } from '../../platform/feature.ts';

export const stage = {} satisfies WebFeature;
