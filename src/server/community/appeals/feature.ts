import type { Feature } from '../../platform/feature.ts';

export const appeals: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
