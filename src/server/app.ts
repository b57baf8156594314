import type { FastifyInstance } from 'fastify';
import { accountsRoutes } from './core/accounts/routes.ts';
import { securityRoutes } from './core/accounts/security-routes.ts';
import { homeScreenRoutes } from './core/association/home-screen.ts';
import { findAssociation } from './core/association/queries.ts';
import { associationRoutes } from './core/association/routes.ts';
import { adminsRoutes } from './core/committee/routes.ts';
import { noticesRoutes } from './core/inbox/routes.ts';
import { logsRoutes } from './core/logs/routes.ts';
import { mailRoutes } from './core/mail/routes.ts';
import { membershipRoutes } from './core/membership/routes.ts';
import { paymentsRoutes } from './core/payments/routes.ts';
import { rollRoutes } from './core/roll/routes.ts';
import { setupRoutes } from './core/setup/routes.ts';
import { statementsRoutes } from './core/statements/routes.ts';
import { termsRoutes } from './core/terms/routes.ts';
import { printRoutes } from './matrimony/booklet/routes.ts';
import { browsingRoutes } from './matrimony/browsing/routes.ts';
import { interestsRoutes } from './matrimony/interests/routes.ts';
import { matchingRoutes } from './matrimony/matching/routes.ts';
import { familiesRoutes } from './matrimony/profile-options/routes.ts';
import { profilesRoutes } from './matrimony/profiles/routes.ts';
import { safetyRoutes } from './matrimony/safety/routes.ts';
import { createRouter } from './platform/http/router.ts';
import { createServer } from './platform/http/server.ts';
import { systemRoutes } from './platform/http/system-routes.ts';
import type { Services } from './platform/services.ts';
import { backupsRoutes } from './upkeep/backups/routes.ts';
import { erasureRoutes } from './upkeep/erasure/routes.ts';
import { overviewRoutes } from './upkeep/overview/routes.ts';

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
