import type { Feature } from '../../platform/feature.ts';

export const meet: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
