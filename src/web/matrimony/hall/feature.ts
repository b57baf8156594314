import type { WebFeature } from '../../platform/feature.ts';

export const hall = {} satisfies WebFeature;
