import type { Feature } from '../../platform/feature.ts';

export const horoscope: Feature = {
  tables: [],
};
