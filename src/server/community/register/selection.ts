import { type SqlBool, sql } from 'kysely';
import type { Selection } from '../../../shared/community/register/contract.ts';
import { filterNames, NOT_FILLED } from '../../../shared/community/register/filters.ts';
import { fold } from '../../../shared/platform/text.ts';
import { OCCUPATIONS, searchWithoutTitles } from '../../../shared/platform/titles.ts';
import { readToday } from '../../core/association/queries.ts';
import { type People, peopleSeenBy } from '../../core/people/policy.ts';
import { allOf, anyOf, type Condition } from '../../platform/db/conditions.ts';
import { MOST_WORDS, matchesSearch } from '../../platform/db/search.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Reader } from '../../platform/services.ts';
import { builtInFilter, livesWhere, ownFieldFilters } from './filters.ts';

export const committee = { as: 'committee' } as const;

const statuses: Record<NonNullable<Selection['show']> | 'members', Condition> = {
  members: sql<SqlBool>`"confirmedAt" is not null and "deathRecordedAt" is null`,
  waiting: sql<SqlBool>`"confirmedAt" is null and "deathRecordedAt" is null`,
  deceased: sql<SqlBool>`"deathRecordedAt" is not null`,
  confirmed: sql<SqlBool>`"confirmedAt" is not null`,
  all: sql.lit(true),
};

/** A phone number may be typed with gaps, and stays whole. */
function searchedWords(text = ''): string[] {
  const words = /\p{L}/u.test(text) ? searchWithoutTitles(text, OCCUPATIONS).split(' ') : [text];
  return words.filter(Boolean).slice(0, MOST_WORDS);
}

function isFoundBy(db: Db, word: string): Condition {
  if (word.length > 1) return anyOf([matchesSearch('householdKey', word), matchesSearch('searchKey', word)]);
  // Nearly every address holds any one character, so that can only be meant as a household's number.
  return anyOf([matchesSearch('searchKey', word), livesWhere(db, sql<SqlBool>`number = ${fold(word)}`)]);
}

/** Whom a search and its filters find. The list, its counts, the exports and the prints all begin here. */
export async function selectPeople(
  { db, features }: Reader,
  selection: Selection,
): Promise<{ people: People; today: string }> {
  const today = await readToday(db);
  const asksForDead = selection.diedOn && selection.diedOn !== NOT_FILLED;
  const conditions = [statuses[selection.show ?? (asksForDead ? 'deceased' : 'members')]];
  for (const name of filterNames) {
    const value = selection[name];
    if (!value) continue;
    if (name !== 'standing') conditions.push(await builtInFilter(db, name, value, today));
    else
      for (const { hasStanding } of features)
        if (hasStanding) conditions.push(await hasStanding(db, value, today));
  }
  conditions.push(...(await ownFieldFilters(db, selection.fields)));
  if (selection.account) conditions.push(sql`"accountId" = ${selection.account}`);
  conditions.push(...searchedWords(selection.q).map((word) => isFoundBy(db, word)));
  return { people: peopleSeenBy(db, committee, today).where(allOf(conditions)), today };
}
