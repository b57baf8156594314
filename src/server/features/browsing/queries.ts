import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Cards, CardsQuery } from '../../../shared/contract/browsing.ts';
import { ageOn, lastBirthDateFor } from '../../../shared/rules/dates.ts';
import { limits } from '../../../shared/rules/limits.ts';
import { fold } from '../../../shared/rules/text.ts';
import { contains } from '../../platform/db/search.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import type { Viewer } from '../../platform/http/caller.ts';
import { readToday } from '../association/queries.ts';
import { visibleTo } from '../profiles/policy.ts';
import { photoUrl } from '../profiles/presenters.ts';
import { firstPhotoOfProfile } from '../profiles/queries.ts';
import { decodeCursor, encodeCursor } from './cursor.ts';

export type List = 'browse' | 'shortlist';

const orders = {
  name: { key: 'nameKey', direction: 'asc', after: '>' },
  age: { key: 'birthDate', direction: 'desc', after: '<' },
} as const;

function orderFor(text = ''): (typeof orders)[keyof typeof orders] {
  return /^\d/.test(fold(text)) ? orders.age : orders.name;
}

function hasNameOrAge(text: string, today: string): Expression<SqlBool> {
  const hasName = contains('nameKey', text);
  if (!/^\d{1,3}$/.test(fold(text))) return hasName;
  const age = Number(fold(text));
  const [earliest, latest] = [lastBirthDateFor(age + 1, today), lastBirthDateFor(age, today)];
  return sql`(("birthDate" > ${earliest} and "birthDate" <= ${latest}) or ${hasName})`;
}

/** The ids of one page and one more. It reads only a covering index, however many rows it passes over. */
export function idsOfPage(
  db: Db,
  viewer: Viewer,
  list: List,
  { q, cursor }: CardsQuery,
  today: string,
): SelectQueryBuilder<Tables, 'profiles', { id: string }> {
  const { key, direction, after } = orderFor(q);
  const shortlisted = db.selectFrom('shortlist').select('targetId').where('profileId', '=', viewer.id);
  let ids = db
    .selectFrom('profiles')
    .select('id')
    .where(visibleTo(viewer))
    .where('id', list === 'shortlist' ? 'in' : 'not in', shortlisted);
  if (q) ids = ids.where(hasNameOrAge(q, today));
  if (cursor) ids = ids.where((eb) => eb(eb.refTuple(key, 'id'), after, eb.tuple(...decodeCursor(cursor))));
  return ids
    .orderBy(key, direction)
    .orderBy('id', direction)
    .limit(limits.cardsPerPage + 1);
}

export async function listCards(db: Db, viewer: Viewer, list: List, query: CardsQuery): Promise<Cards> {
  const today = await readToday(db);
  const { key, direction } = orderFor(query.q);
  const rows = await db
    .selectFrom('profiles')
    .select(['id', 'name', 'nameKey', 'birthDate', 'job', 'location', firstPhotoOfProfile.as('photoId')])
    .$narrowType<Record<'name' | 'nameKey' | 'birthDate' | 'job' | 'location', string>>()
    .where('id', 'in', idsOfPage(db, viewer, list, query, today))
    .orderBy(key, direction)
    .orderBy('id', direction)
    .execute();

  const page = rows.slice(0, limits.cardsPerPage);
  const last = page.at(-1);
  return {
    items: page.map(({ id, name, birthDate, job, location, photoId }) => ({
      id,
      name,
      age: ageOn(today, birthDate),
      job,
      location,
      photo: photoId && photoUrl(photoId, 'card', query.as),
    })),
    next: last && rows.length > page.length ? encodeCursor([last[key], last.id]) : null,
  };
}
