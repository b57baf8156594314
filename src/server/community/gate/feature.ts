import type { Feature } from '../../platform/feature.ts';
import { addGate } from './migrations.ts';
import { followReply } from './passes.ts';
import { passesOfAccount, purgeNames } from './personal-data.ts';
import { organisersRoutes, passRoutes, volunteersRoutes } from './routes.ts';

export const gate: Feature = {
  tables: ['eventLinks', 'passes', 'admissions'],
  migrations: { '013-gate': addGate },
  routes(route, services) {
    passRoutes(route, services);
    volunteersRoutes(route, services);
    organisersRoutes(route, services);
  },
  onReplyChanged: followReply,
  purge: purgeNames,
  personalData: passesOfAccount,
  mergeAccount: null,
  mergePerson: null,
};
