import type { WebFeature } from '../../platform/feature.ts';

export const meetPrint = {} satisfies WebFeature;
