import type { Feature } from '../../platform/feature.ts';

export const eventFees: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
