import type { Expression, RawBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Cards, CardsQuery } from '../../../shared/contract/browsing.ts';
import type { Filters } from '../../../shared/contract/matching.ts';
import { limits } from '../../../shared/rules/limits.ts';
import { fold } from '../../../shared/rules/text.ts';
import { allOf, anyOf, contains, rowByRow, soundsLike } from '../../platform/db/search.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { askedBy, askedOf, countMet, preferencesOf } from '../matching/criteria.ts';
import { gotraClashesWith } from '../matching/gotra-rule.ts';
import { allVisibleTo, visibleTo } from '../profiles/policy.ts';
import { hasProfileNumber } from '../profiles/queries.ts';
import type { Listed, Looking } from './cards.ts';
import { pageWithCards } from './cards.ts';
import { afterCursor, decodeCursor } from './cursor.ts';

export type List = 'browse' | 'shortlist';

function hasNameAgeOrNumber(text: string, today: string): Expression<SqlBool> {
  const age = /^\d{1,3}$/.test(fold(text)) ? Number(fold(text)) : 0;
  const { age: hasAge = sql<SqlBool>`false` } = askedBy({ ageMin: age, ageMax: age }, today);
  return anyOf([hasAge, hasProfileNumber(text), contains('nameKey', text), soundsLike('nameSounds', text)]);
}

/** Browsing reads only the covering index of its order, however many rows it passes over. */
export function matchingProfiles(
  db: Db,
  { viewer, settings, today }: Looking,
  list: List,
  filters: Filters,
): SelectQueryBuilder<Tables, 'profiles', object> {
  const shortlisted = sql`(select "targetId" from shortlist where "profileId" = ${viewer.id})`;
  // The cheap conditions come first, since SQLite tries them in order.
  const conditions = Object.values(askedBy(filters, today));
  if (filters.gotra) conditions.push(sql`not ${gotraClashesWith(viewer, settings)}`);
  if (filters.q) conditions.push(hasNameAgeOrNumber(filters.q, today));
  const onList: Expression<SqlBool>[] =
    list === 'shortlist'
      ? [visibleTo(viewer), sql`id in ${shortlisted}`]
      : [allVisibleTo(viewer), sql`id not in ${shortlisted}`];
  return db.selectFrom('profiles').where(allOf([rowByRow(allOf(conditions)), ...onList]));
}

/** Higher is better: the fewest preferences unmet on the two sides together, and then the newest. */
function rankOfFit({ viewer, today }: Looking): RawBuilder<number> {
  const missedTheirs = sql`case when "wantCount" is null then 0 else "wantCount" - ${countMet(askedOf(viewer, today))} end`;
  return sql`((${countMet(askedBy(preferencesOf(viewer), today))} - ${missedTheirs}) * 100000000 + number)`;
}

function rankIn(cursor: string): number {
  const [rank] = decodeCursor(cursor);
  if (!/^-?\d{1,9}$/.test(rank)) throw new Problem(400, 'cursorInvalid');
  return Number(rank);
}

export function idsOfPage(
  db: Db,
  looking: Looking,
  list: List,
  query: CardsQuery,
): SelectQueryBuilder<Tables, 'profiles', Listed> {
  const matching = matchingProfiles(db, looking, list, query);
  if (query.sort === 'fit') {
    const ranked = matching.select(['id as profileId', rankOfFit(looking).as('key')]);
    // A limit keeps SQLite from merging the two queries, which would work each rank out twice.
    const rest = (cursor: string): typeof ranked =>
      db
        .selectFrom(ranked.limit(2 ** 31 - 1).as('ranked'))
        .selectAll()
        .where('key', '<', rankIn(cursor)) as unknown as typeof ranked;
    return (query.cursor ? rest(query.cursor) : ranked).orderBy('key', 'desc').limit(limits.cardsPerPage + 1);
  }
  const byDefault = !query.sort && /^\d/.test(fold(query.q ?? '')) ? 'birthDate' : 'nameKey';
  const key = query.sort === 'newest' ? 'approvedAt' : byDefault;
  return afterCursor(matching, sql.ref(key), 'id', key === 'nameKey' ? 'asc' : 'desc', query.cursor);
}

export async function listCards(db: Db, looking: Looking, list: List, query: CardsQuery): Promise<Cards> {
  const rows = await idsOfPage(db, looking, list, query).execute();
  const { items, next } = await pageWithCards(db, looking, rows, query.sort === 'fit' || undefined);
  return { items: items.map(({ profile }) => profile), next };
}
