import type { Feature } from '../../platform/feature.ts';

export const fee: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
};
