import type { Feature } from '../../platform/feature.ts';

export const demo: Feature = {
  tables: [],
};
