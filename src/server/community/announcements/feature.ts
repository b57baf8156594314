import type { Feature } from '../../platform/feature.ts';

export const announcements: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
