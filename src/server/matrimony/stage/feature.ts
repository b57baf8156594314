import type { Feature } from '../../platform/feature.ts';

export const stage: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
