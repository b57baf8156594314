import { readSerial } from '../../../shared/matrimony/meet/serials.ts';
import { invalid } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { readBrowseContext } from '../browsing/cards.ts';
import { subscriberRoutes } from '../profiles/subscriber-route.ts';
import { whoIsOnStage } from '../stage/on-stage.ts';
import { findOwnMeet, readNumbers, requireSeat } from './queries.ts';

// Nothing here is throttled: a phone asks at each of 750 advances, and the hall shares one address.

export function hallRoutes(route: Route, { db }: Services): void {
  const subscriberRoute = subscriberRoutes(route, db);

  route('GET /api/hall', async ({ caller }) => ({ meet: await findOwnMeet(db, caller.id) }));

  subscriberRoute('GET /api/meets/{id}/hall', async ({ caller, viewer, params, query }) => {
    const title = await requireSeat(db, params.id, caller.id);
    const { onStage, next, recent } = await whoIsOnStage(db, params.id);
    const context = await readBrowseContext(db, viewer, query.as);
    const present = await readNumbers(db, context, params.id, [onStage, next, ...recent]);
    return {
      title,
      onStage: onStage ? present(onStage) : null,
      next: next ? present(next) : null,
      recent: recent.map(present),
    };
  });

  subscriberRoute('GET /api/meets/{id}/hall/candidate', async ({ caller, viewer, params, query }) => {
    await requireSeat(db, params.id, caller.id);
    const serial = readSerial(query.number, params.id);
    if (!serial) throw invalid([{ field: 'number', code: 'hallNumberInvalid' }]);
    const context = await readBrowseContext(db, viewer, query.as);
    return (await readNumbers(db, context, params.id, [serial]))(serial);
  });
}
