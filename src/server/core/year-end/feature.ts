import type { Feature } from '../../platform/feature.ts';

export const yearEnd: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
