import type { WebFeature } from '../../platform/feature.ts';

export const events = {} satisfies WebFeature;
