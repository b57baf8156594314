import type { WebFeature } from '../../platform/feature.ts';

export const paying = {} satisfies WebFeature;
