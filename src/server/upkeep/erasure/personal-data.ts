import type { Account } from '../../core/accounts/tables.ts';
import type { Services } from '../../platform/services.ts';

/** What "download my data" gives. */
export async function personalDataOf(services: Services, account: Account): Promise<object> {
  const data = { madeAt: new Date().toISOString() };
  for (const feature of services.features)
    Object.assign(data, await feature.personalData?.(services, account));
  return data;
}
