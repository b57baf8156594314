import { readSettings } from '../../core/association/queries.ts';
import type { Feature } from '../../platform/feature.ts';
import { previewAppeal } from './appeal.ts';
import { appealsRoutes } from './routes.ts';

export const appeals: Feature = {
  tables: [],
  routes: appealsRoutes,
  previews: { '/appeal': previewAppeal },
  session: async (db) => ((await readSettings(db)).hasDonations ? { account: { mayPay: true } } : {}),
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
