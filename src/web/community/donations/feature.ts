import type { WebFeature } from '../../platform/feature.ts';

export const donations = {} satisfies WebFeature;
