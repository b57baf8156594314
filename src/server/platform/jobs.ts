import { fromNow, HOUR, MINUTE } from '../../shared/platform/dates.ts';
import { updateRows } from './db/rows.ts';
import { type Loop, startLoop } from './loop.ts';
import type { Services } from './services.ts';

/** Jobs run one at a time, in no promised order. */
export interface Job {
  name: string;
  /** Milliseconds between runs, by whichever process takes it. A `process` job is run often, by each of them. */
  every: number | 'process';
  run(services: Services): Promise<void>;
}

/** A job whose process dies is taken again after this. It is longer than the largest backup. */
const LEASE = 3 * HOUR;

/** Runs the job if it is due and no other process has taken it. */
async function runIfDue(services: Services, job: Job): Promise<void> {
  const { every } = job;
  if (every === 'process') return job.run(services);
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
  try {
    await job.run(services);
  } finally {
    await services.write((tx) =>
      updateRows(tx.db, 'jobs', { name: job.name }, { nextRunAt: fromNow(every) }),
    );
  }
  services.logger.info({ job: job.name }, 'job done');
}

export function startJobs(services: Services, delay = 0): Loop {
  let isFirstRound = true;
  async function runDueJobs(): Promise<boolean> {
    for (const job of services.features.flatMap(({ jobs = [] }) => jobs)) {
      await runIfDue(services, job).catch((err: unknown) =>
        services.logger.error({ err, job: job.name }, 'job failed'),
      );
    }
    if (isFirstRound) services.logger.info('first round of jobs done');
    isFirstRound = false;
    return false;
  }
  return startLoop(runDueJobs, 10 * MINUTE, services.logger, delay);
}
