import type { Overview } from '../../../shared/platform/overview.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';

async function countFor(
  services: Services,
  caller: Caller,
): Promise<{ total: number; overview: Partial<Overview> }> {
  const overview = {};
  let total = 0;
  for (const { waiting } of services.features) {
    if (!waiting || !caller.permissions.includes(waiting.permission)) continue;
    const { toDo = 0, ...fields } = await waiting.count(services, caller);
    total += toDo;
    Object.assign(overview, fields);
  }
  return { total, overview };
}

export function overviewRoutes(route: Route, services: Services): void {
  route('GET /api/admin/waiting', ({ caller }) => countFor(services, caller));

  // Only an admin may call this, and an admin has every permission.
  route(
    'GET /api/admin/overview',
    async ({ caller }) => (await countFor(services, caller)).overview as Overview,
  );
}
