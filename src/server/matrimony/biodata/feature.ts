import type { Feature } from '../../platform/feature.ts';

export const biodata: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
};
