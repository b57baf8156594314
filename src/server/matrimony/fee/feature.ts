import { readSettings } from '../../core/association/queries.ts';
import type { Feature } from '../../platform/feature.ts';

export const fee: Feature = {
  tables: [],
  personalData: null,
  mergeAccount: null,
  waiting: {
    permission: 'settings.manage',
    count: async ({ db }) => ({ feePaise: (await readSettings(db)).feePaise }),
  },
};
