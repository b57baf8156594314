import type { Feature } from '../../platform/feature.ts';

export const fee: Feature = {
  tables: [],
};
