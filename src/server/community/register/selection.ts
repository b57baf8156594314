import { type SqlBool, sql } from 'kysely';
import type { Selection } from '../../../shared/community/register/contract.ts';
import { filterNames, NOT_FILLED } from '../../../shared/community/register/filters.ts';
import { type Language, languageCodes } from '../../../shared/platform/languages.ts';
import { fold } from '../../../shared/platform/text.ts';
import { OCCUPATIONS, searchWithoutTitles } from '../../../shared/platform/titles.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { readToday } from '../../core/association/queries.ts';
import { type People, peopleSeenBy } from '../../core/people/policy.ts';
import { allOf, anyOf, type Condition } from '../../platform/db/conditions.ts';
import { hasWords, MOST_WORDS, matchesSearch } from '../../platform/db/search.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Reader } from '../../platform/services.ts';
import { builtInFilter, hasFamilyNumber, ownFieldFilters } from './filters.ts';

export const committee = { as: 'committee' } as const;

const statuses: Record<NonNullable<Selection['show']> | 'members', Condition> = {
  members: sql<SqlBool>`"confirmedAt" is not null and "deathRecordedAt" is null`,
  waiting: sql<SqlBool>`"confirmedAt" is null and "deathRecordedAt" is null`,
  deceased: sql<SqlBool>`"deathRecordedAt" is not null`,
  confirmed: sql<SqlBool>`"confirmedAt" is not null`,
  all: sql.lit(true),
};

/** A phone number may be typed with gaps, and stays whole. */
function searchedWords(text: string): string[] {
  const words = /\p{L}/u.test(text) ? searchWithoutTitles(text, OCCUPATIONS).split(' ') : [text];
  return words.filter(Boolean).slice(0, MOST_WORDS);
}

/** The number in a search such as "Family 7", as the screens name a household in any language. */
function familyNamedBy(text: string): string | undefined {
  const number = text.split(' ').at(-1) ?? '';
  const isLabel = (language: Language): boolean =>
    fold(translatorOf(language).say('people.family', { number })) === text;
  return /\d/.test(number) && languageCodes.some(isLabel) ? number : undefined;
}

function searchConditions(db: Db, q = ''): Condition[] {
  const typed = fold(q);
  const family = familyNamedBy(typed);
  if (family) return [hasFamilyNumber(db, family)];
  // A few digits alone are a family's or a member's number, and are not looked for inside phones.
  if (/^\d{1,3}$/.test(typed)) return [anyOf([hasFamilyNumber(db, typed), hasWords('searchKey', typed)])];
  return searchedWords(q).map((word) =>
    // Nearly every address holds any one character, so that can only be meant as a household's number.
    word.length === 1
      ? anyOf([matchesSearch('searchKey', word), hasFamilyNumber(db, word)])
      : anyOf([matchesSearch('householdKey', word), matchesSearch('searchKey', word)]),
  );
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
  conditions.push(...searchConditions(db, selection.q));
  return { people: peopleSeenBy(db, committee, today).where(allOf(conditions)), today };
}
