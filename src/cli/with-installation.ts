import { readConfig } from '../server/config.ts';
import { openInstallation } from '../server/open.ts';
import { Problem } from '../server/platform/http/problem.ts';
import { openLogger } from '../server/platform/logger.ts';
import { OperatorError } from '../server/platform/operator-error.ts';
import type { Services } from '../server/platform/services.ts';

/** For a command that does one thing and ends. The server may be running beside it. */
export async function withInstallation(work: (services: Services) => Promise<void>): Promise<void> {
  const services = await openInstallation(readConfig(process.env), await openLogger());
  try {
    await work(services);
  } catch (error) {
    throw error instanceof Problem ? new OperatorError(error.message) : error;
  } finally {
    await services.database.close();
  }
}
