import type { Feature } from '../../platform/feature.ts';

export const horoscope: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
};
