import { type SqlBool, sql } from 'kysely';
import {
  endsOf,
  type FilterName,
  NOT_FILLED,
  type suggestedFilters,
} from '../../../shared/community/register/filters.ts';
import { anyYearOrDate } from '../../../shared/core/people/inputs.ts';
import { lastBirthDateFor } from '../../../shared/platform/dates.ts';
import { soundsOf, wordsOf } from '../../../shared/platform/name-sounds.ts';
import { asciiDigits, fold } from '../../../shared/platform/text.ts';
import { allOf, type Condition } from '../../platform/db/conditions.ts';
import { findRow } from '../../platform/db/rows.ts';
import { containsInAnyCase, hasWords, matchesSearch } from '../../platform/db/search.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';

type Suggested = (typeof suggestedFilters)[number];

const ofHousehold: Suggested[] = ['area', 'city', 'nativePlace', 'gotra'];

/** The committee sees every household. Reading them in one scan takes a third as long as a look-up for each person. */
function livesWhere(db: Db, ofHome: Condition): Condition {
  return sql`"householdId" in ${db.selectFrom('households').select('households.id').where(ofHome)}`;
}

export function hasFamilyNumber(db: Db, number: string): Condition {
  return livesWhere(db, sql`lower(number) = ${fold(number)}`);
}

/** A year stands for all its days, both in the range and in the column. */
function isBetween(column: string, range: string): Condition {
  const [from, to] = endsOf(range).map((end) => anyYearOrDate.safeParse(end).data);
  if (from === undefined || to === undefined) throw new Problem(400, 'yearOrDateInvalid');
  return sql<SqlBool>`${sql.ref(column)} || '-12-31' >= ${from} and ${sql.ref(column)} <= ${`${to || '9999'}-12-31`}`;
}

function isAged(range: string, today: string): Condition {
  const [from, to] = endsOf(asciiDigits(range));
  if (![from, to].every((end) => /^\d{0,3}$/.test(end))) throw new Problem(400, 'ageRangeInvalid');
  const earliest = to ? lastBirthDateFor(Number(to) + 1, today) : '';
  return sql<SqlBool>`"birthDate" > ${earliest} and "birthDate" <= ${lastBirthDateFor(Number(from), today)}`;
}

/** Whether the value has each typed word. Only another script is matched by sound, since Satara is not Sitara. */
function wordMatcher(typed: string): (value: string) => boolean {
  const split = (text: string): string[] =>
    fold(text)
      .split(/[ ,()/]+/)
      .filter(Boolean);
  const isLatin = (word: string): boolean => /[a-z\d]/.test(word);
  const sounds = (word: string): string[] => wordsOf(word).flatMap(soundsOf);
  const isSame = (one: string, other: string): boolean =>
    one === other ||
    (!(isLatin(one) && isLatin(other)) && sounds(one).some((sound) => sounds(other).includes(sound)));
  const wanted = split(typed);
  return (value) => wanted.every((word) => split(value).some((held) => isSame(word, held)));
}

/** Such a column has few different values, so they are compared here, in any script. */
async function hasSpellingOf(db: Db, column: Suggested, typed: string): Promise<Condition> {
  const held = await db
    .selectFrom(ofHousehold.includes(column) ? 'households' : 'people')
    .select(sql.ref<string>(column).as('value'))
    .distinct()
    .where(sql.ref(column), 'is not', null)
    .execute();
  const values = held.map(({ value }) => value).filter(wordMatcher(typed));
  if (values.length === 0) return sql.lit(false);
  const isHeld = sql<SqlBool>`${sql.ref(column)} in (${sql.join(values)})`;
  return ofHousehold.includes(column) ? livesWhere(db, isHeld) : isHeld;
}

function isAnswered(answer: string, yes: Condition): Condition {
  return sql<SqlBool>`coalesce(${yes}, false) = ${sql.lit(answer === 'yes')}`;
}

export async function builtInFilter(
  db: Db,
  name: Exclude<FilterName, 'standing'>,
  value: string,
  today: string,
): Promise<Condition> {
  if (name === 'isHead') return isAnswered(value, sql`id in (select "headId" from households)`);
  if (name === 'isListed') return isAnswered(value, sql`"isListed" = 1`);
  if (name === 'hasJoined')
    return isAnswered(value, sql`"accountId" in (select id from accounts where "unjoinedSince" is null)`);
  if (value === NOT_FILLED) return sql<SqlBool>`${sql.ref(name === 'age' ? 'birthDate' : name)} is null`;
  switch (name) {
    case 'age':
      return isAged(value, today);
    case 'birthDate':
    case 'joinedOn':
    case 'diedOn':
      return isBetween(name, value);
    case 'gender':
    case 'memberNumber':
      return sql<SqlBool>`lower(${sql.ref(name)}) = ${fold(value)}`;
    case 'householdNumber':
      return hasFamilyNumber(db, value);
    case 'name':
      return matchesSearch('nameKey', value);
    case 'birthName':
      return allOf([sql`"birthName" is not null`, matchesSearch('nameKey', value)]);
    case 'phone':
      return matchesSearch('phone', value);
    case 'email':
      return containsInAnyCase(name, value);
    case 'address':
      return livesWhere(db, containsInAnyCase(name, value));
    default:
      return hasSpellingOf(db, name, value);
  }
}

export async function ownFieldFilters(db: Db, filters = ''): Promise<Condition[]> {
  const conditions: Condition[] = [];
  for (const [fieldId, value] of new Map(new URLSearchParams(filters))) {
    const field = await findRow(db, 'registerFields', { id: fold(fieldId) });
    // Passing over it would print labels for everyone.
    if (!field) throw new Problem(400, 'filterFieldGone');
    const filled = db.selectFrom('fieldValues').select('personId').where('fieldId', '=', field.id);
    const matches = {
      text: () => hasWords('valueKey', value),
      date: () => isBetween('valueKey', value),
      choice: () => sql<SqlBool>`"valueKey" = ${fold(value)}`,
    }[field.kind];
    conditions.push(
      value === NOT_FILLED
        ? sql`not exists ${filled.where(sql<SqlBool>`"personId" = person.id`)}`
        : sql`id in ${filled.where(matches())}`,
    );
  }
  return conditions;
}
