import type { Feature } from '../../platform/feature.ts';

export const events: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
