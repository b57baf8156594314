import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Cards, CardsQuery } from '../../../shared/matrimony/browsing/contract.ts';
import type { Filters } from '../../../shared/matrimony/matching/contract.ts';
import { profileLimits } from '../../../shared/matrimony/profiles/limits.ts';
import { fold } from '../../../shared/platform/text.ts';
import type { Condition } from '../../platform/db/conditions.ts';
import { allOf, rowByRow } from '../../platform/db/conditions.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { conditionsFor, conditionsOnViewer, countMet, preferencesOf } from '../matching/criteria.ts';
import { gotraClashesWith } from '../matching/gotra-rule.ts';
import { eb } from '../profiles/expressions.ts';
import { allVisibleTo, visibleTo } from '../profiles/policy.ts';
import type { BrowseContext, CardRow, Listed } from './cards.ts';
import { cardReader } from './cards.ts';
import { afterCursor, decodeCursor, encodeCursor, onePage } from './cursor.ts';
import { hasNameAgeOrNumber } from './search.ts';

export type List = 'browse' | 'shortlist';

/** Browsing reads only the covering index of its order, however many rows it passes over. */
export function isMatching(
  { viewer, settings, today }: BrowseContext,
  list: List,
  filters: Filters,
): Condition {
  const shortlisted = eb.selectFrom('shortlist').select('targetId').where('profileId', '=', viewer.id);
  // The cheap conditions come first, since SQLite tries them in order.
  const conditions: Condition[] = Object.values(conditionsFor(filters, today));
  if (filters.gotra) conditions.push(eb.not(gotraClashesWith(viewer, settings)));
  if (filters.q) conditions.push(hasNameAgeOrNumber(filters.q, today));
  const isOnList =
    list === 'shortlist'
      ? allOf([visibleTo(viewer), eb('id', 'in', shortlisted)])
      : allOf([allVisibleTo(viewer), eb('id', 'not in', shortlisted)]);
  return conditions.length > 0 ? allOf([rowByRow(allOf(conditions)), isOnList]) : isOnList;
}

/** Higher is better: the fewest preferences unmet on the two sides together, and then the newest. */
function rankOfFit({ viewer, today }: BrowseContext): RawBuilder<number> {
  const missedTheirs = sql`case when "wantCount" is null then 0 else "wantCount" - ${countMet(conditionsOnViewer(viewer, today))} end`;
  return sql`((${countMet(conditionsFor(preferencesOf(viewer), today))} - ${missedTheirs}) * 100000000 + number)`;
}

function rankIn(cursor: string): number {
  const [rank] = decodeCursor(cursor);
  if (!/^-?\d{1,9}$/.test(rank)) throw new Problem(400, 'cursorInvalid');
  return Number(rank);
}

function orderOf({ sort, q }: CardsQuery): {
  key: 'approvedAt' | 'birthDate' | 'nameKey';
  direction: 'asc' | 'desc';
} {
  if (sort === 'newest' || sort === 'fit') return { key: 'approvedAt', direction: 'desc' };
  if (!sort && q && /^\d/.test(fold(q))) return { key: 'birthDate', direction: 'desc' };
  return { key: 'nameKey', direction: 'asc' };
}

export function idsOfPage(
  db: Db,
  context: BrowseContext,
  list: List,
  query: CardsQuery,
): SelectQueryBuilder<Tables, never, Listed> {
  const { sort, cursor } = query;
  const matching = db.selectFrom('profiles').where(isMatching(context, list, query));
  if (sort !== 'fit') {
    const { key, direction } = orderOf(query);
    return afterCursor(matching, eb.ref(key), 'id', direction, cursor);
  }
  const ranked = matching.select(['id as profileId', rankOfFit(context).as('key')]);
  if (!cursor) return ranked.orderBy('key', 'desc').limit(onePage);
  // A limit keeps SQLite from merging the two queries, which would work each rank out twice.
  return db
    .selectFrom(ranked.limit(sql.lit(2 ** 31 - 1)).as('ranked'))
    .selectAll()
    .where('key', '<', rankIn(cursor))
    .orderBy('key', 'desc')
    .limit(onePage);
}

/** One statement finds the page in an index, and then reads only those rows. */
export async function listCards(
  db: Db,
  context: BrowseContext,
  list: List,
  query: CardsQuery,
): Promise<Cards> {
  const { selection, cardOf } = cardReader(context, query.sort === 'fit' || undefined);
  const { direction } = orderOf(query);
  const rows = await db
    .selectFrom(idsOfPage(db, context, list, query).as('page'))
    .crossJoin('profiles')
    .whereRef('profiles.id', '=', 'page.profileId')
    .select(['page.key', ...selection])
    .orderBy('page.key', direction)
    .orderBy('page.profileId', direction)
    .$castTo<CardRow & Pick<Listed, 'key'>>()
    .execute();
  const page = rows.slice(0, profileLimits.cardsPerPage);
  const last = page.at(-1);
  return {
    items: page.map(cardOf),
    next: last && rows.length > page.length ? encodeCursor([String(last.key), last.id]) : null,
  };
}
