import { type SqlBool, sql } from 'kysely';
import type {
  DirectoryEntry,
  DirectoryItem,
  DirectorySearch,
} from '../../../shared/community/directory/contract.ts';
import { type DirectoryFilter, directoryFilters } from '../../../shared/community/directory/filters.ts';
import { OCCUPATIONS, searchWithoutTitles } from '../../../shared/platform/titles.ts';
import { readSettings, readToday } from '../../core/association/queries.ts';
import { hasPlace, peopleSeenBy, type SeenPerson, type Supposed } from '../../core/people/policy.ts';
import { allOf, anyOf, type Condition } from '../../platform/db/conditions.ts';
import { decodeCursor, encodeCursor } from '../../platform/db/cursor.ts';
import { MOST_WORDS, matchesSearch } from '../../platform/db/search.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';

const PAGE = 40;
const MOST_SUGGESTIONS = 300;

export async function requireDirectory(db: Db): Promise<void> {
  if (!(await readSettings(db)).hasDirectory) notFound();
}

function passes(filter: DirectoryFilter, value: string): Condition {
  const isSame = sql<SqlBool>`lower(${sql.ref(filter)}) = lower(${value})`;
  return filter === 'occupation' ? isSame : hasPlace(isSame);
}

function hasWord(word: string): Condition {
  return anyOf([
    matchesSearch(['nameKey', 'occupationKey'], word),
    hasPlace(matchesSearch('placeKey', word)),
  ]);
}

function matches(search: DirectorySearch): Condition {
  const words = searchWithoutTitles(search.q ?? '', OCCUPATIONS)
    .split(' ')
    .filter(Boolean)
    .slice(0, MOST_WORDS);
  return allOf([
    ...directoryFilters.flatMap((filter) => (search[filter] ? passes(filter, search[filter]) : [])),
    ...words.map(hasWord),
  ]);
}

/** The response's schema drops the number itself. */
function present(person: SeenPerson): DirectoryEntry['person'] {
  return { ...person, hasPhone: person.phone !== null };
}

/** The cursor is made of the last row's names and id, which that page has shown. */
export async function searchDirectory(
  db: Db,
  search: DirectorySearch,
  cursor: string | undefined,
): Promise<{ items: DirectoryItem[]; next: string | null }> {
  const after = decodeCursor(cursor) ?? ['', ''];
  const found = await peopleSeenBy(db, { as: 'directory' }, await readToday(db))
    .selectAll()
    .where(matches(search))
    .where(sql<SqlBool>`("nameKey", id) > (${sql.join(after)})`)
    .orderBy('nameKey')
    .orderBy('id')
    .limit(PAGE + 1)
    .execute();
  const last = found.length > PAGE ? found[PAGE - 1] : undefined;
  return {
    items: found.slice(0, PAGE).map(present),
    next: last ? encodeCursor([last.nameKey, last.id]) : null,
  };
}

export async function suggest(
  db: Db,
  by: DirectoryFilter,
  search: DirectorySearch,
): Promise<{ value: string; count: number }[]> {
  return peopleSeenBy(db, { as: 'directory' }, await readToday(db))
    .select([sql<string>`min(${sql.ref(by)})`.as('value'), sql<number>`count(*)`.as('count')])
    .where(by, 'is not', null)
    .where(matches({ ...search, [by]: undefined }))
    .groupBy(sql`lower(${sql.ref(by)})`)
    .orderBy('count', 'desc')
    .orderBy('value')
    .limit(MOST_SUGGESTIONS)
    .execute();
}

export async function readEntry(db: Db, id: string, supposed?: Supposed): Promise<DirectoryEntry> {
  const listed = peopleSeenBy(db, { as: 'directory', supposed }, await readToday(db)).selectAll();
  const person = (await listed.where('id', '=', id).executeTakeFirst()) ?? notFound();
  const others = await listed
    .where('householdId', '=', person.householdId)
    .where('id', '!=', id)
    .orderBy('nameKey')
    .execute();
  return { person: present(person), household: others.map(present) };
}
