import { fromNow, MINUTE } from '../../shared/rules/dates.ts';
import { type Loop, startLoop } from './loop.ts';
import type { Services } from './services.ts';

export interface Job {
  name: string;
  /** Milliseconds between runs. */
  every: number;
  run(services: Services): Promise<void>;
}

/** A job that fails, or whose process dies, is tried again after this. */
const LEASE = 60 * MINUTE;

/** Runs the job if it is due and no other process has taken it. */
async function runIfDue(services: Services, job: Job): Promise<void> {
  const taken = await services.write((tx) =>
    tx.db
      .insertInto('jobs')
      .values({ name: job.name, nextRunAt: fromNow(LEASE) })
      .onConflict((conflict) =>
        conflict
          .column('name')
          .doUpdateSet({ nextRunAt: fromNow(LEASE) })
          .where('jobs.nextRunAt', '<=', tx.now),
      )
      .returning('name')
      .executeTakeFirst(),
  );
  if (!taken) return;
  await job.run(services);
  await services.write((tx) =>
    tx.db
      .updateTable('jobs')
      .set({ nextRunAt: fromNow(job.every) })
      .where('name', '=', job.name)
      .execute(),
  );
  services.logger.info({ job: job.name }, 'job done');
}

export function startJobs(services: Services, jobs: Job[]): Loop {
  async function runDueJobs(): Promise<boolean> {
    for (const job of jobs) await runIfDue(services, job);
    return false;
  }
  return startLoop(runDueJobs, 10 * MINUTE, services.logger);
}
