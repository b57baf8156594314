import type { FastifyInstance } from 'fastify';
import { accountsRoutes } from './features/accounts/routes.ts';
import { securityRoutes } from './features/accounts/security-routes.ts';
import { adminsRoutes } from './features/admins/routes.ts';
import { homeScreenRoutes } from './features/association/home-screen.ts';
import { findAssociation } from './features/association/queries.ts';
import { associationRoutes } from './features/association/routes.ts';
import { backupsRoutes } from './features/backups/routes.ts';
import { browsingRoutes } from './features/browsing/routes.ts';
import { erasureRoutes } from './features/erasure/routes.ts';
import { familiesRoutes } from './features/families/routes.ts';
import { interestsRoutes } from './features/interests/routes.ts';
import { logsRoutes } from './features/logs/routes.ts';
import { mailRoutes } from './features/mail/routes.ts';
import { matchingRoutes } from './features/matching/routes.ts';
import { membershipRoutes } from './features/membership/routes.ts';
import { noticesRoutes } from './features/notices/routes.ts';
import { overviewRoutes } from './features/overview/routes.ts';
import { paymentsRoutes } from './features/payments/routes.ts';
import { printRoutes } from './features/print/routes.ts';
import { profilesRoutes } from './features/profiles/routes.ts';
import { rollRoutes } from './features/roll/routes.ts';
import { safetyRoutes } from './features/safety/routes.ts';
import { setupRoutes } from './features/setup/routes.ts';
import { statementsRoutes } from './features/statements/routes.ts';
import { termsRoutes } from './features/terms/routes.ts';
import { createRouter } from './platform/http/router.ts';
import { createServer } from './platform/http/server.ts';
import { systemRoutes } from './platform/http/system-routes.ts';
import type { Services } from './platform/services.ts';

const features = [
  setupRoutes,
  associationRoutes,
  homeScreenRoutes,
  termsRoutes,
  accountsRoutes,
  membershipRoutes,
  adminsRoutes,
  noticesRoutes,
  paymentsRoutes,
  profilesRoutes,
  browsingRoutes,
  statementsRoutes,
  rollRoutes,
  printRoutes,
  matchingRoutes,
  interestsRoutes,
  safetyRoutes,
  familiesRoutes,
  erasureRoutes,
  overviewRoutes,
  logsRoutes,
  mailRoutes,
  securityRoutes,
  backupsRoutes,
];

export async function createApp(services: Services): Promise<FastifyInstance> {
  const app = await createServer(
    services,
    async () => (await findAssociation(services.db))?.settings.language,
  );
  const route = createRouter(app, services);
  systemRoutes(route, services, app);
  for (const addRoutes of features) addRoutes(route, services);
  return app;
}
