import type { FastifyInstance } from 'fastify';
import { findAssociation } from './core/association/queries.ts';
import { createRouter } from './platform/http/router.ts';
import { createServer } from './platform/http/server.ts';
import { systemRoutes } from './platform/http/system-routes.ts';
import type { Services } from './platform/services.ts';

export async function createApp(services: Services): Promise<FastifyInstance> {
  const app = await createServer(
    services,
    async () => (await findAssociation(services.db))?.settings.language,
  );
  const route = createRouter(app, services);
  systemRoutes(route, services, app);
  for (const feature of services.features) feature.routes?.(route, services);
  return app;
}
