import type { Feature } from '../../platform/feature.ts';

export const donations: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
