import type { WebFeature } from '../../platform/feature.ts';

export const appeals = {} satisfies WebFeature;
