import type { FastifyInstance } from 'fastify';
import { openingOf } from './core/association/opening.ts';
import { findAssociation } from './core/association/queries.ts';
import { startMailSender } from './core/mail/sender.ts';
import { createHealth, type Health } from './platform/health.ts';
import { createRouter } from './platform/http/router.ts';
import { createServer } from './platform/http/server.ts';
import { systemRoutes } from './platform/http/system-routes.ts';
import { startJobs } from './platform/jobs.ts';
import { OperatorError } from './platform/operator-error.ts';
import type { Services } from './platform/services.ts';
import { startWorkers } from './platform/workers.ts';

export interface RunningServer {
  app: FastifyInstance;
  health: Health;
  /** Finishes the requests and the background work in hand, and closes the database. */
  stop(): Promise<void>;
}

export async function startServer(services: Services, jobsDelay = 0): Promise<RunningServer> {
  const { host, port } = services.config;
  // The page loads without the database too, so that it can say what is wrong.
  const app = await createServer(services, async () =>
    openingOf(await findAssociation(services.db).catch(() => undefined)),
  );
  const health = createHealth(services);
  app.addHook('onError', async (_request, _reply, error) => health.note(error));
  const route = createRouter(app, services);
  systemRoutes(route, services, app, health);
  for (const feature of services.features) feature.routes?.(route, services);

  try {
    await app.listen({ host, port });
  } catch (error) {
    await services.database.close();
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw isTaken ? new OperatorError('terminal.portTaken', { port: String(port) }) : error;
  }
  const jobs = startJobs(services, jobsDelay);
  const workers = startWorkers(services);
  const mailSender = await startMailSender(services);

  return {
    app,
    health,
    async stop() {
      await Promise.all([app.close(), jobs.stop(), workers.stop(), mailSender?.stop()]);
      await services.finishWrites();
      await services.database.close();
    },
  };
}
