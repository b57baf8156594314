import type { Feature } from '../../platform/feature.ts';
import { demo } from './demo.ts';
import { eventRules } from './messages.ts';
import { addEvents } from './migrations.ts';
import { membersRoutes, organisersRoutes, visitorsRoutes } from './routes.ts';

export const events: Feature = {
  tables: ['events', 'eventReplies'],
  migrations: { '012-events': addEvents },
  routes(route, services) {
    visitorsRoutes(route, services);
    membersRoutes(route, services);
    organisersRoutes(route, services);
  },
  stillTrue: eventRules,
  demo,
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
};
