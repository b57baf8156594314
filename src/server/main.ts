import type { FastifyInstance } from 'fastify';
import { inEnglish } from '../shared/platform/translator.ts';
import { createApp } from './app.ts';
import { readSettings } from './core/association/queries.ts';
import { isMailStillTrue } from './core/inbox/still-true.ts';
import { bookletJob } from './matrimony/booklet/jobs.ts';
import { awayJob } from './matrimony/profile-options/away-job.ts';
import { startJobs } from './platform/jobs.ts';
import { startMailSender } from './platform/mail/sender.ts';
import { OperatorError } from './platform/operator-error.ts';
import type { Services } from './platform/services.ts';
import { backupJob } from './upkeep/backups/automatic.ts';
import { rotationJob } from './upkeep/backups/rotation.ts';
import { purgeJob, sweepJob } from './upkeep/erasure/jobs.ts';

export interface RunningServer {
  app: FastifyInstance;
  /** Finishes the requests and the background work in hand, and closes the database. */
  stop(): Promise<void>;
}

export async function startServer(services: Services, jobsDelay = 0): Promise<RunningServer> {
  const { host, port } = services.config;
  const app = await createApp(services);
  try {
    await app.listen({ host, port });
  } catch (error) {
    await services.database.close();
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw isTaken ? new OperatorError(inEnglish('terminal.portTaken', { port: String(port) })) : error;
  }
  const jobs = startJobs(
    services,
    [purgeJob, bookletJob, awayJob, backupJob, rotationJob, sweepJob],
    jobsDelay,
  );
  const mailSender = await startMailSender(
    services,
    () => readSettings(services.db),
    (mail) => isMailStillTrue(services.db, mail),
  );

  return {
    app,
    async stop() {
      await Promise.all([app.close(), jobs.stop(), mailSender?.stop()]);
      await services.finishWrites();
      await services.database.close();
    },
  };
}
