import { sql } from 'kysely';
import { ageBands } from '../../../shared/matrimony/matching/matching.ts';
import type { Gender } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { readToday } from '../../core/association/queries.ts';
import { allOf } from '../../platform/db/fragment.ts';
import { countOf } from '../../platform/db/paging.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { askedBy } from '../matching/criteria.ts';
import { isListed, notHiddenFrom, visibleTo } from '../profiles/policy.ts';
import { browseContextOf, pageWithCards } from './cards.ts';
import { afterCursor } from './cursor.ts';
import { isMatching, type List, listCards } from './queries.ts';
import { addToShortlist, readNote, removeFromShortlist, saveNote, withNotes } from './shortlist.ts';
import { noteVisit } from './visits.ts';

export function browsingRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('GET /api/profiles', async ({ caller, viewer, query }) => {
    await noteVisit(services, viewer);
    return listCards(db, browseContextOf(caller, viewer, query.as), 'browse', query);
  });

  route('GET /api/profile-count', async ({ caller, viewer, query }) => {
    const count = (list: List): Promise<number> =>
      countOf(db.selectFrom('profiles').where(isMatching(browseContextOf(caller, viewer), list, query)));
    return { total: await count('browse'), onShortlist: await count('shortlist') };
  });

  route('GET /api/age-bands', async ({ caller }) => {
    const today = await readToday(db);
    const listed = db.selectFrom('profiles').where(isListed).where(notHiddenFrom(caller.id));
    const bands = ageBands.map(async (from, index) => {
      const next = ageBands[index + 1];
      const to = next ? next - 1 : null;
      const inBand = listed.where(
        allOf(Object.values(askedBy({ ageMin: from, ageMax: to ?? undefined }, today))),
      );
      const count = (gender: Gender): Promise<number> => countOf(inBand.where('gender', '=', gender));
      return { from, to, Male: await count('Male'), Female: await count('Female') };
    });
    return { bands: await Promise.all(bands) };
  });

  route('GET /api/contact-views', async ({ caller, viewer, query }) => {
    const views = db
      .selectFrom('contactViews')
      .innerJoin('profiles', 'profiles.id', 'viewerId')
      .select('openedAt as at')
      .where('contactViews.profileId', '=', viewer.id)
      .where(visibleTo(viewer));
    const rows = await afterCursor(views, sql.ref('openedAt'), 'viewerId', 'desc', query.cursor).execute();
    return pageWithCards(db, browseContextOf(caller, viewer, query.as), rows);
  });

  route('GET /api/shortlist', async ({ caller, viewer, query }) =>
    withNotes(db, viewer, await listCards(db, browseContextOf(caller, viewer, query.as), 'shortlist', query)),
  );
  route('PUT /api/shortlist/{profileId}', ({ viewer, params }) =>
    write((tx) => addToShortlist(tx, viewer, params.profileId)),
  );
  route('DELETE /api/shortlist/{profileId}', ({ viewer, params }) =>
    write((tx) => removeFromShortlist(tx, viewer, params.profileId)),
  );
  route('GET /api/shortlist/{profileId}/note', ({ viewer, params }) =>
    readNote(db, viewer, params.profileId),
  );
  route('PUT /api/shortlist/{profileId}/note', ({ viewer, params, body }) =>
    write((tx) => saveNote(tx, viewer, params.profileId, body.note, body.version)),
  );
}
