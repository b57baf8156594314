import { pino } from 'pino';
import type { Config } from '../../config.ts';
import { openUnmigrated } from '../../open.ts';
import type { Services } from '../services.ts';

/** For a task that needs the database or the files. It has connections of its own. */
export async function withServices<Result>(
  config: Config,
  work: (services: Services) => Promise<Result>,
): Promise<Result> {
  const services = await openUnmigrated(config, pino({ enabled: false }));
  try {
    return await work(services);
  } finally {
    await services.database.close();
  }
}
