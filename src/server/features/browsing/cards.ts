import { sql } from 'kysely';
import type { Settings } from '../../../shared/contract/association.ts';
import type { Card } from '../../../shared/contract/browsing.ts';
import { ageOn, dateIn } from '../../../shared/rules/dates.ts';
import { limits } from '../../../shared/rules/limits.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Viewer } from '../../platform/http/viewer.ts';
import { readSettings } from '../association/queries.ts';
import { askedBy, askedOf, countMet, preferencesOf } from '../matching/criteria.ts';
import { gotraClashesWith } from '../matching/gotra-rule.ts';
import { showsPhotosTo, visibleTo } from '../profiles/policy.ts';
import { photoUrl, presentChecks } from '../profiles/presenters.ts';
import { firstPhotoOfProfile } from '../profiles/queries.ts';
import { encodeCursor } from './cursor.ts';
import { newSinceFor } from './visits.ts';

/** Who is looking, and under which settings. */
export interface Looking {
  viewer: Viewer;
  settings: Settings;
  today: string;
  /** Passed on in the photos' addresses. */
  as: string | undefined;
}

export async function lookingAs(db: Db, viewer: Viewer, as?: string): Promise<Looking> {
  const settings = await readSettings(db);
  return { viewer, settings, today: dateIn(settings.timeZone), as };
}

/** The cards of these profiles by id, without any that the viewer may not see. */
export async function cardsOf(
  db: Db,
  { viewer, settings, today, as }: Looking,
  ids: string[],
  withFit = viewer.preferences !== null,
): Promise<Map<string, Card>> {
  if (ids.length === 0) return new Map();
  const asked = withFit ? askedBy(preferencesOf(viewer), today) : {};
  const rows = await db
    .selectFrom('profiles')
    .select([
      'id',
      'number',
      'name',
      'birthDate',
      'job',
      'location',
      'approvedAt',
      'phoneCheckedAt',
      'idSeenAt',
      'wantCount',
    ])
    .select([
      sql<string | null>`case when ${showsPhotosTo(viewer)} then ${firstPhotoOfProfile} end`.as('photoId'),
      gotraClashesWith(viewer, settings).as('clashes'),
      countMet(asked).as('yoursMet'),
      countMet(withFit ? askedOf(viewer, today) : {}).as('theirsMet'),
    ])
    .$narrowType<
      Record<'name' | 'birthDate' | 'job' | 'location' | 'approvedAt', string> & { number: number }
    >()
    .where('id', 'in', ids)
    .where(visibleTo(viewer))
    .execute();

  const newSince = newSinceFor(viewer);
  const yours = Object.keys(asked).length;
  return new Map(
    rows.map((row): [string, Card] => [
      row.id,
      {
        id: row.id,
        number: row.number,
        name: row.name,
        age: ageOn(today, row.birthDate),
        job: row.job,
        location: row.location,
        photo: row.photoId && photoUrl(row.photoId, 'card', as),
        ...presentChecks(row),
        isNew: row.approvedAt > newSince,
        gotraClash: !!row.clashes,
        fit: withFit
          ? { yoursMet: row.yoursMet, yours, theirsMet: row.theirsMet, theirs: row.wantCount ?? 0 }
          : undefined,
      },
    ]),
  );
}

/** A row of any list of profiles: whom it shows, and its place in the order. */
export interface Listed {
  profileId: string;
  key: string | number;
}

/** Takes the rows of a page and one more, and gives the page with its cards and the cursor to the next. */
export async function pageWithCards<Entry extends Listed>(
  db: Db,
  looking: Looking,
  rows: Entry[],
  withFit?: boolean,
): Promise<{ items: (Entry & { profile: Card })[]; next: string | null }> {
  const page = rows.slice(0, limits.cardsPerPage);
  const cards = await cardsOf(
    db,
    looking,
    page.map(({ profileId }) => profileId),
    withFit,
  );
  const last = page.at(-1);
  return {
    items: page.flatMap((row) => {
      const profile = cards.get(row.profileId);
      return profile ? { ...row, profile } : [];
    }),
    next: last && rows.length > page.length ? encodeCursor([String(last.key), last.profileId]) : null,
  };
}
