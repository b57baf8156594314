import type { Feature } from '../../platform/feature.ts';

export const collecting: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
