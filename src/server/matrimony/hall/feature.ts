import type { Feature } from '../../platform/feature.ts';

export const hall: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
