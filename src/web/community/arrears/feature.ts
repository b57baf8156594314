import type { WebFeature } from '../../platform/feature.ts';

export const arrears = {} satisfies WebFeature;
