import type { Expression, SqlBool } from 'kysely';
import type { Cards, CardsQuery } from '../../../shared/matrimony/browsing/contract.ts';
import type { Filters } from '../../../shared/matrimony/matching/contract.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { fold } from '../../../shared/platform/text.ts';
import { allOf, Fragment, fragment, rowByRow, rowsOf } from '../../platform/db/fragment.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { askedBy, askedOf, countMet, preferencesOf } from '../matching/criteria.ts';
import { gotraClashesWith } from '../matching/gotra-rule.ts';
import { allVisibleTo, visibleTo } from '../profiles/policy.ts';
import type { BrowseContext, CardRow, Listed } from './cards.ts';
import { cardReader } from './cards.ts';
import { decodeCursor, encodeCursor, isAfter, onePage } from './cursor.ts';
import { hasNameAgeOrNumber } from './search.ts';

export type List = 'browse' | 'shortlist';

/** Browsing reads only the covering index of its order, however many rows it passes over. */
export function isMatching(
  { viewer, settings, today }: BrowseContext,
  list: List,
  filters: Filters,
): Fragment<SqlBool> {
  const shortlisted = fragment`(select "targetId" from shortlist where "profileId" = ${viewer.id})`;
  // The cheap conditions come first, since SQLite tries them in order.
  const conditions: Expression<SqlBool>[] = Object.values(askedBy(filters, today));
  if (filters.gotra) conditions.push(fragment`not ${gotraClashesWith(viewer, settings)}`);
  if (filters.q) conditions.push(hasNameAgeOrNumber(filters.q, today));
  const isOnList: Fragment<SqlBool> =
    list === 'shortlist'
      ? fragment`${visibleTo(viewer)} and id in ${shortlisted}`
      : fragment`${allVisibleTo(viewer)} and id not in ${shortlisted}`;
  return conditions.length > 0 ? allOf([rowByRow(allOf(conditions)), isOnList]) : isOnList;
}

/** Higher is better: the fewest preferences unmet on the two sides together, and then the newest. */
function rankOfFit({ viewer, today }: BrowseContext): Fragment<number> {
  const missedTheirs = fragment`case when "wantCount" is null then 0 else "wantCount" - ${countMet(askedOf(viewer, today))} end`;
  return fragment`((${countMet(askedBy(preferencesOf(viewer), today))} - ${missedTheirs}) * 100000000 + number)`;
}

function rankIn(cursor: string): number {
  const [rank] = decodeCursor(cursor);
  if (!/^-?\d{1,9}$/.test(rank)) throw new Problem(400, 'cursorInvalid');
  return Number(rank);
}

function orderOf({ sort, q }: CardsQuery): { key: Fragment; direction: 'asc' | 'desc' } {
  if (sort === 'newest' || sort === 'fit') return { key: fragment`"approvedAt"`, direction: 'desc' };
  if (!sort && q && /^\d/.test(fold(q))) return { key: fragment`"birthDate"`, direction: 'desc' };
  return { key: fragment`"nameKey"`, direction: 'asc' };
}

export function idsOfPage(looking: BrowseContext, list: List, query: CardsQuery): Fragment<Listed> {
  const { sort, cursor } = query;
  const matching = fragment`from profiles where ${isMatching(looking, list, query)}`;
  if (sort === 'fit') {
    const ranked = fragment`select id as "profileId", ${rankOfFit(looking)} as key ${matching}`;
    // A limit keeps SQLite from merging the two queries, which would work each rank out twice.
    const rest = cursor
      ? fragment`select * from (${ranked} limit 2147483647) as ranked where key < ${rankIn(cursor)}`
      : ranked;
    return fragment`${rest} order by key desc limit ${onePage}`;
  }
  const { key, direction } = orderOf(query);
  const order = new Fragment(direction);
  return fragment`select id as "profileId", ${key} as key ${matching} and ${isAfter(cursor, key, fragment`id`, direction)}
    order by ${key} ${order}, id ${order} limit ${onePage}`;
}

/** One statement finds the page in an index, and then reads only those rows. */
export async function listCards(
  db: Db,
  looking: BrowseContext,
  list: List,
  query: CardsQuery,
): Promise<Cards> {
  const { selection, cardOf } = cardReader(looking, query.sort === 'fit' || undefined);
  const order = new Fragment(orderOf(query).direction);
  const rows = await rowsOf<CardRow & Pick<Listed, 'key'>>(
    db,
    fragment`select key, ${selection} from (${idsOfPage(looking, list, query)}) as page cross join profiles
      where id = page."profileId" order by key ${order}, page."profileId" ${order}`,
  );
  const page = rows.slice(0, limits.cardsPerPage);
  const last = page.at(-1);
  return {
    items: page.map(cardOf),
    next: last && rows.length > page.length ? encodeCursor([String(last.key), last.id]) : null,
  };
}
