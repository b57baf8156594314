import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { isVisible } from '../profiles/policy.ts';
import { readProfile } from '../profiles/queries.ts';
import { listCards } from './queries.ts';

export function browsingRoutes(route: Route, { db, write }: Services): void {
  route('GET /api/profiles', ({ viewer, query }) => listCards(db, viewer, 'browse', query));

  route('GET /api/shortlist', ({ viewer, query }) => listCards(db, viewer, 'shortlist', query));

  route('PUT /api/shortlist/{profileId}', ({ viewer, params }) =>
    write(async (tx) => {
      const isStillApproved = (await readProfile(tx.db, viewer.id)).review === 'approved';
      if (!isStillApproved || !(await isVisible(tx.db, viewer, params.profileId))) notFound();
      await tx.db
        .insertInto('shortlist')
        .values({ profileId: viewer.id, targetId: params.profileId, createdAt: tx.now })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }),
  );

  route('DELETE /api/shortlist/{profileId}', ({ viewer, params }) =>
    write((tx) =>
      tx.db
        .deleteFrom('shortlist')
        .where('profileId', '=', viewer.id)
        .where('targetId', '=', params.profileId)
        .execute(),
    ),
  );
}
