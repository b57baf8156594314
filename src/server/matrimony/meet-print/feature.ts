import type { Feature } from '../../platform/feature.ts';

export const meetPrint: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
