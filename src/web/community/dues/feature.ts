import type { WebFeature } from '../../platform/feature.ts';

export const dues = {} satisfies WebFeature;
