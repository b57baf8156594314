import type { Feature } from '../../platform/feature.ts';

export const paying: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
