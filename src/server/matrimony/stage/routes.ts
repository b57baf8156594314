import { listEventLinks, makeEventLink, withdrawEventLink } from '../../community/gate/links.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { readMeet } from '../meet/queries.ts';
import { moveStage } from './commands.ts';
import { awaitProjection, PROJECTOR, readProjectorPhoto } from './projector.ts';
import { viewStage } from './queries.ts';

export function stageRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('GET /api/admin/meets/{id}/stage', ({ params }) => viewStage(db, params.id));

  route('POST /api/admin/meets/{id}/stage/moves', ({ caller, params, body }) =>
    write(async (tx) => ({
      hasMoved: await moveStage(tx, caller, params.id, body),
      stage: await viewStage(tx.db, params.id),
    })),
  );

  route('GET /api/admin/meets/{id}/projector-links', async ({ params }) =>
    listEventLinks(db, await readMeet(db, params.id), PROJECTOR),
  );

  route('POST /api/admin/meets/{id}/projector-links', async ({ caller, params, body }) => {
    const event = await readMeet(db, params.id);
    return makeEventLink(services, caller, { event, use: PROJECTOR, path: '/projector' }, body);
  });

  route('POST /api/admin/meets/{id}/projector-links/withdraw', async ({ caller, params, body }) => {
    const event = await readMeet(db, params.id);
    await withdrawEventLink(services, caller, { event, use: PROJECTOR }, body.linkId);
  });

  route('POST /api/projector', ({ body, reply }) => awaitProjection(services, body, reply));

  route('POST /api/projector/photo', ({ body, reply }) => readProjectorPhoto(services, body, reply));
}
