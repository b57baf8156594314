import type { WebFeature } from '../../platform/feature.ts';

export const eventFees = {} satisfies WebFeature;
