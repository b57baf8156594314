import type { Feature } from '../../platform/feature.ts';

export const gate: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
