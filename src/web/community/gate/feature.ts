import type { WebFeature } from '../../platform/feature.ts';

export const gate = {} satisfies WebFeature;
