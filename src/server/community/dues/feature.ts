import type { Feature } from '../../platform/feature.ts';

export const dues: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
