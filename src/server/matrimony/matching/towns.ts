import { keysOfWantedPlaces, placesMeantBy } from '../../../shared/matrimony/profiles/places.ts';
import type { Db } from '../../platform/db/tables.ts';
import { allVisibleTo } from '../profiles/policy.ts';
import type { Viewer } from '../profiles/viewer.ts';

const MOST_LOCATIONS = 300;

/** The towns on the cards that the viewer may see, commonest first, and each under one of its names. */
export async function listTowns(db: Db, viewer: Viewer): Promise<string[]> {
  // The list indexes hold the keys but not the text, so only one profile of each location is read.
  const commonest = db
    .selectFrom('profiles')
    .select((eb) => [eb.fn.min('id').as('id'), eb.fn.countAll().as('count')])
    .where(allVisibleTo(viewer))
    .groupBy('placeKeys')
    .orderBy('count', 'desc')
    .limit(MOST_LOCATIONS);
  const rows = await db
    .selectFrom(commonest.as('commonest'))
    .innerJoin('profiles', 'profiles.id', 'commonest.id')
    .select('location')
    .orderBy('count', 'desc')
    .orderBy('location')
    .execute();
  const towns = new Map<string | undefined, string>();
  for (const town of rows.flatMap(({ location }) => placesMeantBy(location ?? '').slice(-1))) {
    const [key] = keysOfWantedPlaces(town);
    if (!towns.has(key)) towns.set(key, town);
  }
  return [...towns.values()];
}
