import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { readBrowseContext } from '../browsing/cards.ts';
import { visibilityOf } from '../profiles/policy.ts';
import { readProfile } from '../profiles/queries.ts';
import { subscriberRoutes } from '../profiles/subscriber-route.ts';
import { keepsAddressesFrom } from './addresses.ts';
import { isAnyAway } from './clock.ts';
import { actOnInterest, changeSharing, sendInterest } from './commands.ts';
import { presentInterest, whyNotSend } from './presenters.ts';
import { countInterests, latestBetween, listInterests } from './queries.ts';

export function interestsRoutes(route: Route, { db, write }: Services): void {
  const subscriberRoute = subscriberRoutes(route, db);
  subscriberRoute('GET /api/interests', async ({ viewer, query }) =>
    listInterests(db, await readBrowseContext(db, viewer, query.as), query),
  );
  subscriberRoute('GET /api/interests/counts', ({ viewer }) => countInterests(db, viewer));

  subscriberRoute('GET /api/profiles/{id}/interest', async ({ viewer, params }) => {
    if (!(await visibilityOf(db, viewer, params.id))) notFound();
    const latest = await latestBetween(db, viewer.id, params.id);
    const { accountId } = await readProfile(db, params.id);
    const isFree = !whyNotSend(viewer.id, latest);
    const isAway = isFree && (await isAnyAway(db, params.id));
    return {
      interest: latest ? presentInterest(viewer.id, latest) : null,
      maySend: isFree && !isAway,
      isAway,
      keepsAddressesBack: await keepsAddressesFrom(db, viewer.id, accountId),
    };
  });

  subscriberRoute('POST /api/interests', async ({ viewer, body }) =>
    presentInterest(viewer.id, await write((tx) => sendInterest(tx, viewer, body))),
  );
  subscriberRoute('POST /api/interests/{id}/accept', ({ viewer, params, body }) =>
    write((tx) => actOnInterest(tx, viewer, params.id, 'accept', body.keepAddressesBack)),
  );
  for (const action of ['decline', 'withdraw', 'end'] as const) {
    subscriberRoute(`POST /api/interests/{id}/${action}`, ({ viewer, params }) =>
      write((tx) => actOnInterest(tx, viewer, params.id, action)),
    );
  }
  subscriberRoute('PUT /api/interests/{id}/sharing', ({ viewer, params, body }) =>
    write((tx) => changeSharing(tx, viewer, params.id, body.keepAddressesBack)),
  );
}
