import type { WebFeature } from '../../platform/feature.ts';

export const push = {} satisfies WebFeature;
