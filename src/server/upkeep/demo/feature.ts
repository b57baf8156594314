import type { Feature } from '../../platform/feature.ts';

export const demo: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
};
