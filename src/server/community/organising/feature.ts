import type { Feature } from '../../platform/feature.ts';

export const organising: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
