import type { WebFeature } from '../../platform/feature.ts';

export const yearEnd = {} satisfies WebFeature;
