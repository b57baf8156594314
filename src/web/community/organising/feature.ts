import type { WebFeature } from '../../platform/feature.ts';

export const organising = {} satisfies WebFeature;
