import type { Feature } from '../../platform/feature.ts';

export const biodata: Feature = {
  tables: [],
};
