import { readGotraList } from '../../../shared/rules/gotra.ts';
import type { Route } from '../../platform/http/router.ts';
import { readViewer } from '../../platform/http/viewer.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings, readToday } from '../association/queries.ts';
import { compare } from './compare.ts';
import { preferenceColumns, preferencesOf } from './criteria.ts';

export function matchingRoutes(route: Route, { db, write }: Services): void {
  route('GET /api/preferences', async ({ viewer }) => preferencesOf(viewer));

  route('PUT /api/preferences', ({ viewer, body }) =>
    write(async (tx) => {
      const { id } = await readViewer(tx.db, viewer.accountId, viewer.id);
      await tx.db
        .updateTable('profiles')
        .set(preferenceColumns(body, await readToday(tx.db)))
        .where('id', '=', id)
        .execute();
    }),
  );

  route('GET /api/profiles/{id}/match', ({ viewer, params }) => compare(db, viewer, params.id));

  route('GET /api/gotras', async () => ({
    names: readGotraList((await readSettings(db)).gotras).flatMap(([name]) => name ?? []),
  }));
}
