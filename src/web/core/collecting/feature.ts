import type { WebFeature } from '../../platform/feature.ts';

export const collecting = {} satisfies WebFeature;
