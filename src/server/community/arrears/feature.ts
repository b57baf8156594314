import type { Feature } from '../../platform/feature.ts';

export const arrears: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
