import type { Expression, RawBuilder, SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Criteria } from '../../../shared/contract/matching.ts';
import { ageOn, lastBirthDateFor } from '../../../shared/rules/dates.ts';
import type { CriterionName } from '../../../shared/rules/matching.ts';
import { choiceCriteria } from '../../../shared/rules/matching.ts';
import { keysOfWantedPlaces } from '../../../shared/rules/places.ts';
import { hasAnyKey, joinKeys } from '../../platform/db/search.ts';
import type { PreferenceCopies, Row } from '../../platform/db/tables.ts';
import type { Viewer } from '../../platform/http/viewer.ts';
import { digestOf } from '../../platform/ids.ts';
import { educationRankOf, thousandsOf } from '../profiles/details.ts';

// A condition here is null, neither true nor false, when the answer that it needs was not given.

type Condition = Expression<SqlBool>;
export type Conditions = Partial<Record<CriterionName, Condition>>;

const UNKNOWN: Condition = sql`cast(null as boolean)`;
const NO_LIMIT = 200;
const LONGEST_KEY = 8;

/** So that every wanted place fits in an index entry, whose size PostgreSQL limits. */
function shortened(placeKey: string): string {
  return placeKey.length > LONGEST_KEY ? digestOf(placeKey).slice(0, LONGEST_KEY) : placeKey;
}

export function preferencesOf({ preferences }: Pick<Row<'profiles'>, 'preferences'>): Criteria {
  return JSON.parse(preferences ?? '{}');
}

/** What these criteria ask of a profile. Filters, preferences and their explanation all use it. */
export function askedBy(criteria: Criteria, today: string): Conditions {
  const { ageMin, ageMax, heightMin, heightMax, education, incomeMin } = criteria;
  const places = keysOfWantedPlaces(criteria.place ?? '');
  const asked: Conditions = {};
  if (ageMin || ageMax) {
    const earliest = lastBirthDateFor((ageMax ?? NO_LIMIT) + 1, today);
    asked.age = sql`("birthDate" > ${earliest} and "birthDate" <= ${lastBirthDateFor(ageMin ?? 0, today)})`;
  }
  if (heightMin || heightMax)
    asked.height = sql`"heightInches" between ${heightMin ?? 0} and ${heightMax ?? NO_LIMIT}`;
  if (places.length > 0) asked.place = hasAnyKey('placeKeys', places);
  if (education) asked.education = sql`"educationRank" >= ${educationRankOf(education)}`;
  if (incomeMin) asked.income = sql`"incomeThousands" >= ${thousandsOf(incomeMin)}`;
  for (const name of choiceCriteria) {
    const choices = criteria[name] ?? [];
    if (choices.length > 0) asked[name] = sql`${sql.ref(name)} in (${sql.join(choices)})`;
  }
  return asked;
}

/** What a profile's own preferences ask of the viewer. One that it does not have is null too. */
export function askedOf(viewer: Viewer, today: string): Required<Conditions> {
  const among = (column: string, answer: string | null): Condition =>
    answer ? hasAnyKey(column, [answer]) : UNKNOWN;
  return {
    age: sql`${ageOn(today, viewer.birthDate)} between "wantAgeMin" and "wantAgeMax"`,
    height: sql`${viewer.heightInches} between "wantHeightMin" and "wantHeightMax"`,
    place: hasAnyKey('wantPlaceKeys', viewer.placeKeys?.split('|').filter(Boolean).map(shortened) ?? []),
    education: sql`"wantEducationRank" <= ${viewer.educationRank}`,
    income: sql`"wantIncomeThousands" <= ${viewer.incomeThousands}`,
    maritalStatus: among('wantMaritalStatusKeys', viewer.maritalStatus),
    diet: among('wantDietKeys', viewer.diet),
    manglik: among('wantManglikKeys', viewer.manglik),
  };
}

export function countMet(conditions: Conditions): RawBuilder<number> {
  const points = Object.values(conditions).map((condition) => sql`case when ${condition} then 1 else 0 end`);
  return sql`(${sql.join([sql`0`, ...points], sql` + `)})`;
}

export function preferenceColumns(
  wanted: Criteria,
  today: string,
): PreferenceCopies & { preferences: string | null } {
  const asked = askedBy(wanted, today);
  const wantCount = Object.keys(asked).length;
  const keys = (name: (typeof choiceCriteria)[number]): string | null =>
    asked[name] ? joinKeys(wanted[name] ?? []) : null;
  return {
    preferences: wantCount > 0 ? JSON.stringify(wanted) : null,
    wantCount: wantCount || null,
    wantAgeMin: asked.age ? (wanted.ageMin ?? 0) : null,
    wantAgeMax: asked.age ? (wanted.ageMax ?? NO_LIMIT) : null,
    wantHeightMin: asked.height ? (wanted.heightMin ?? 0) : null,
    wantHeightMax: asked.height ? (wanted.heightMax ?? NO_LIMIT) : null,
    wantPlaceKeys: asked.place ? joinKeys(keysOfWantedPlaces(wanted.place ?? '').map(shortened)) : null,
    wantEducationRank: wanted.education ? educationRankOf(wanted.education) : null,
    wantIncomeThousands: wanted.incomeMin ? thousandsOf(wanted.incomeMin) : null,
    wantMaritalStatusKeys: keys('maritalStatus'),
    wantDietKeys: keys('diet'),
    wantManglikKeys: keys('manglik'),
  };
}
