import { readConfig } from '../server/config.ts';
import { openInstallation } from '../server/open.ts';
import type { Services } from '../server/platform/services.ts';

/** For a command that does one thing and ends. The server may be running beside it. */
export async function withInstallation(work: (services: Services) => Promise<void>): Promise<void> {
  const services = await openInstallation(readConfig(process.env));
  try {
    await work(services);
  } finally {
    await services.database.close();
  }
}
