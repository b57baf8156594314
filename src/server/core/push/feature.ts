import type { Feature } from '../../platform/feature.ts';

export const push: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
