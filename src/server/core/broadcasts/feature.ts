import type { Feature } from '../../platform/feature.ts';

export const broadcasts: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
